//! Challenges and duels as bytes, which links carry and saved games keep.

use super::Notation;
use super::fleet::{pack_fleet, unpack_fleet};
use crate::accounts::UserName;
use crate::battleship::game::{BattleDuel, DuelProgress, LaidFleet, Shots};
use crate::battleship::rules::{Cell, Fleet, Rules};
use crate::duels::{Challenge, Duel, Hidden};
use crate::people::{ChallengeId, DuelId, Person, PersonId, Role};
use crate::rps::duel::{DUEL_ROUNDS, RpsDuel};
use crate::rps::rules::Weapon;

/// The first byte is a place in this list, or `THROWS`.
const BATTLES: [(Rules, Role); 4] = [
    (Rules::Plus, Role::Friend),
    (Rules::Plus, Role::Host),
    (Rules::Classic, Role::Friend),
    (Rules::Classic, Role::Host),
];
const THROWS: u8 = 4;
/// This bit of a fleet's last byte says that the fleet was dealt. Version 2 of the app ignores it.
const DEALT: u8 = 0x80;

pub(super) fn pack_challenge(Challenge { id, host, hidden }: &Challenge) -> Vec<u8> {
    let (game, secret) = match hidden {
        Hidden::Fleet { fleet, is_dealt, opener } => {
            let earlier = BATTLES.iter().take_while(|&&battle| battle != (fleet.rules(), *opener));
            (earlier.count() as u8, pack_laid_fleet(fleet, *is_dealt))
        }
        Hidden::Throws(throws) => (THROWS, pack_weapons(throws)),
    };
    [vec![game], id.0.into(), pack_person(host), secret].concat()
}

pub(super) fn pack_duel(duel: &Duel) -> Vec<u8> {
    let played = match duel {
        Duel::Battle(duel) => match &duel.progress {
            DuelProgress::Challenged => vec![0],
            DuelProgress::Hunted(hunt) => [vec![1], pack_shots(hunt)].concat(),
            DuelProgress::Replied(hunt, fleet) => {
                let fleet = pack_laid_fleet(fleet, duel.is_friends_fleet_dealt);
                [vec![2], pack_shots(hunt), fleet].concat()
            }
            DuelProgress::Fought(hunt, fleet, shots) => {
                let fleet = pack_laid_fleet(fleet, duel.is_friends_fleet_dealt);
                [vec![3], pack_shots(hunt), fleet, pack_shots(shots)].concat()
            }
        },
        Duel::Rps(duel) => {
            [vec![duel.has_quit().into()], counted(pack_weapons(duel.answers()))].concat()
        }
    };
    [pack_challenge(&duel.challenge()), pack_person(&duel.pairing().friend), played].concat()
}

fn pack_laid_fleet(fleet: &Fleet, is_dealt: bool) -> Vec<u8> {
    let mut bytes = pack_fleet(fleet);
    if is_dealt && let Some(last) = bytes.last_mut() {
        *last |= DEALT;
    }
    bytes
}

fn pack_person(Person { id, name }: &Person) -> Vec<u8> {
    let name = name.as_ref().map(UserName::to_string).unwrap_or_default();
    [id.0.into(), counted(name.into())].concat()
}

fn pack_shots(Shots { aims, hints }: &Shots) -> Vec<u8> {
    [vec![*hints], counted(aims.iter().map(|aim| aim.index() as u8).collect())].concat()
}

fn pack_weapons(weapons: &[Weapon]) -> Vec<u8> {
    weapons.iter().map(|&weapon| weapon as u8).collect()
}

/// A name has at most 128 bytes, and a side at most 200 shots.
fn counted(bytes: Vec<u8>) -> Vec<u8> {
    [vec![bytes.len() as u8], bytes].concat()
}

/// The bytes that are left to read. Each method gives `None` for what could not have been played.
pub(super) struct Unpacker<'a>(pub(super) &'a [u8]);

impl<'a> Unpacker<'a> {
    pub(super) fn is_done(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn challenge(&mut self) -> Option<Challenge> {
        let (game, id, host) = (self.byte()?, self.bytes(4)?.try_into().ok()?, self.person()?);
        let hidden = match game {
            THROWS => Hidden::Throws(weapons(self.bytes(DUEL_ROUNDS)?)?.try_into().ok()?),
            _ => {
                let &(rules, opener) = BATTLES.get(usize::from(game))?;
                let LaidFleet { fleet, is_dealt } = self.fleet(rules)?;
                Hidden::Fleet { fleet, is_dealt, opener }
            }
        };
        Some(Challenge { id: ChallengeId(id), host, hidden })
    }

    pub(super) fn duel(&mut self, challenge: Challenge) -> Option<Duel> {
        let friend = self.person().filter(|friend| friend.id != challenge.host.id)?;
        match challenge.taken_by(friend) {
            Duel::Battle(duel) => self.battle(duel).map(Duel::Battle),
            Duel::Rps(duel) => self.rounds(duel).map(Duel::Rps),
        }
    }

    fn battle(&mut self, mut duel: BattleDuel) -> Option<BattleDuel> {
        let rules = duel.fleet.rules();
        duel.progress = match self.byte()? {
            0 => DuelProgress::Challenged,
            1 => DuelProgress::Hunted(self.shots()?),
            phase @ (2 | 3) => {
                let hunt = self.shots()?;
                let answer = self.fleet(rules)?;
                duel.is_friends_fleet_dealt = answer.is_dealt;
                match phase {
                    2 => DuelProgress::Replied(hunt, answer.fleet),
                    _ => DuelProgress::Fought(hunt, answer.fleet, self.shots()?),
                }
            }
            _ => return None,
        };
        duel.is_possible().then_some(duel)
    }

    fn rounds(&mut self, mut duel: RpsDuel) -> Option<RpsDuel> {
        let (has_quit, answers) = (self.byte()?, weapons(self.counted()?)?);
        answers.iter().for_each(|&weapon| duel.play(weapon));
        if has_quit > 0 {
            duel.quit();
        }
        (duel.answers() == answers && u8::from(duel.has_quit()) == has_quit).then_some(duel)
    }

    fn person(&mut self) -> Option<Person> {
        let id = PersonId(self.bytes(6)?.try_into().ok()?);
        let name = match str::from_utf8(self.counted()?).ok()? {
            "" => None,
            name => Some(UserName::parse(name).ok()?),
        };
        Some(Person { id, name })
    }

    fn fleet(&mut self, rules: Rules) -> Option<LaidFleet> {
        let bytes = self.bytes(rules.classes().len() + 1)?;
        Some(LaidFleet { fleet: unpack_fleet(rules, bytes)?, is_dealt: bytes.last()? & DEALT != 0 })
    }

    fn shots(&mut self) -> Option<Shots> {
        let hints = self.byte()?;
        let aims = self.counted()?.iter().map(|&aim| Cell::from_index(aim.into()));
        Some(Shots { aims: aims.collect::<Option<_>>()?, hints })
    }

    fn counted(&mut self) -> Option<&'a [u8]> {
        let count = self.byte()?;
        self.bytes(count.into())
    }

    fn byte(&mut self) -> Option<u8> {
        self.0.split_off_first().copied()
    }

    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }
}

fn weapons(bytes: &[u8]) -> Option<Vec<Weapon>> {
    bytes.iter().map(|&weapon| Weapon::ALL.get(usize::from(weapon)).copied()).collect()
}

impl Notation for Duel {
    fn write(&self) -> String {
        hex::encode(pack_duel(self))
    }

    fn read(text: &str) -> Option<Self> {
        let bytes = hex::decode(text).ok()?;
        let mut bytes = Unpacker(&bytes);
        let challenge = bytes.challenge()?;
        bytes.duel(challenge).filter(|_| bytes.is_done())
    }
}

impl Notation for PersonId {
    fn write(&self) -> String {
        hex::encode(self.0)
    }

    fn read(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }
}

impl Notation for DuelId {
    fn write(&self) -> String {
        format!("{}-{}", hex::encode(self.challenge.0), self.friend.write())
    }

    fn read(text: &str) -> Option<Self> {
        let (challenge, friend) = text.split_once('-')?;
        let challenge = ChallengeId(hex::FromHex::from_hex(challenge).ok()?);
        Some(Self { challenge, friend: PersonId::read(friend)? })
    }
}
