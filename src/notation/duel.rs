//! Challenges and duels as bytes, which links carry and saved games keep.

use super::Notation;
use super::fleet::{pack_fleet, packed_length, unpack_fleet};
use crate::accounts::UserName;
use crate::battleship::game::{BattleDuel, DuelProgress, LaidFleet, Shots};
use crate::battleship::rules::{Cell, Fleet, Rules};
use crate::duels::{Challenge, Duel, Hidden};
use crate::people::{ChallengeId, DuelId, Person, PersonId, Role};
use crate::rps::duel::{DUEL_ROUNDS, RpsDuel};
use crate::rps::rules::Weapon;

/// A challenge's first byte identifies its game. This value means Rock Paper Scissors.
const RPS_GAME_BYTE: u8 = 4;
/// This bit of a fleet's last byte says that the fleet was dealt. Version 2 of the app ignores it.
const DEALT_BIT: u8 = 0x80;

/// These bytes say how far a battle has come.
const CHALLENGED: u8 = 0;
const HUNTED: u8 = 1;
const REPLIED: u8 = 2;
const FOUGHT: u8 = 3;

/// The first byte of a challenge to a battle. Each rule set uses two values, one for each side that
/// can fire first.
fn battle_byte(rules: Rules, opener: Role) -> u8 {
    let if_friend_opens = match rules {
        Rules::Plus => 0,
        Rules::Classic => 2,
        Rules::Sonar => 5,
        // No link has these, as they are not offered for a duel.
        Rules::Giants => 7,
        Rules::Minnows => 9,
    };
    match opener {
        Role::Friend => if_friend_opens,
        Role::Host => if_friend_opens + 1,
    }
}

fn read_battle_byte(byte: u8) -> Option<(Rules, Role)> {
    for &rules in Rules::OFFERED {
        for opener in Role::BOTH {
            if battle_byte(rules, opener) == byte {
                return Some((rules, opener));
            }
        }
    }
    None
}

pub(super) fn pack_challenge(Challenge { id, host, hidden }: &Challenge) -> Vec<u8> {
    let game = match hidden {
        Hidden::Fleet { fleet, opener, .. } => battle_byte(fleet.rules(), *opener),
        Hidden::Throws(_) => RPS_GAME_BYTE,
    };
    let secret = match hidden {
        Hidden::Fleet { fleet, is_dealt, .. } => pack_laid_fleet(fleet, *is_dealt),
        Hidden::Throws(throws) => pack_weapons(throws),
    };
    [vec![game], id.0.into(), pack_person(host), secret].concat()
}

pub(super) fn pack_duel(duel: &Duel) -> Vec<u8> {
    let played = match duel {
        Duel::Battle(duel) => match &duel.progress {
            DuelProgress::Challenged => vec![CHALLENGED],
            DuelProgress::Hunted(hunt) => [vec![HUNTED], pack_shots(hunt)].concat(),
            DuelProgress::Replied(hunt, fleet) => {
                let fleet = pack_laid_fleet(fleet, duel.is_friends_fleet_dealt);
                [vec![REPLIED], pack_shots(hunt), fleet].concat()
            }
            DuelProgress::Fought(hunt, fleet, shots) => {
                let fleet = pack_laid_fleet(fleet, duel.is_friends_fleet_dealt);
                [vec![FOUGHT], pack_shots(hunt), fleet, pack_shots(shots)].concat()
            }
        },
        Duel::Rps(duel) => {
            [vec![duel.has_quit().into()], with_length(pack_weapons(duel.answers()))].concat()
        }
    };
    [pack_challenge(&duel.challenge()), pack_person(&duel.pairing().friend), played].concat()
}

fn pack_laid_fleet(fleet: &Fleet, is_dealt: bool) -> Vec<u8> {
    let mut bytes = pack_fleet(fleet);
    if is_dealt && let Some(last) = bytes.last_mut() {
        *last |= DEALT_BIT;
    }
    bytes
}

fn pack_person(Person { id, name }: &Person) -> Vec<u8> {
    let name = name.as_ref().map(UserName::to_string).unwrap_or_default();
    [id.0.into(), with_length(name.into())].concat()
}

fn pack_shots(Shots { aims, hints }: &Shots) -> Vec<u8> {
    [vec![*hints], with_length(aims.iter().map(|aim| aim.index() as u8).collect())].concat()
}

fn pack_weapons(weapons: &[Weapon]) -> Vec<u8> {
    weapons.iter().map(|&weapon| weapon as u8).collect()
}

/// Puts the length in front. It fits a byte: a name has at most 128 bytes, and a side at most 200
/// shots.
fn with_length(bytes: Vec<u8>) -> Vec<u8> {
    [vec![bytes.len() as u8], bytes].concat()
}

/// The bytes that are left to read. Each method gives `None` if the bytes are malformed or break
/// the rules.
pub(super) struct Unpacker<'a> {
    rest: &'a [u8],
}

impl<'a> Unpacker<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes }
    }

    pub(super) fn is_done(&self) -> bool {
        self.rest.is_empty()
    }

    pub(super) fn challenge(&mut self) -> Option<Challenge> {
        let game = self.byte()?;
        let id = ChallengeId(self.array()?);
        let host = self.person()?;
        let hidden = if game == RPS_GAME_BYTE {
            Hidden::Throws(weapons(self.bytes(DUEL_ROUNDS)?)?.try_into().ok()?)
        } else {
            let (rules, opener) = read_battle_byte(game)?;
            let LaidFleet { fleet, is_dealt } = self.fleet(rules)?;
            Hidden::Fleet { fleet, is_dealt, opener }
        };
        Some(Challenge { id, host, hidden })
    }

    pub(super) fn duel(&mut self, challenge: Challenge) -> Option<Duel> {
        let friend = self.person().filter(|friend| friend.id != challenge.host.id)?;
        match challenge.taken_by(friend) {
            Duel::Battle(duel) => self.battle(duel).map(Duel::Battle),
            Duel::Rps(duel) => self.rounds(duel).map(Duel::Rps),
        }
    }

    fn battle(&mut self, mut duel: BattleDuel) -> Option<BattleDuel> {
        duel.progress = match self.byte()? {
            CHALLENGED => DuelProgress::Challenged,
            HUNTED => DuelProgress::Hunted(self.shots()?),
            progress @ (REPLIED | FOUGHT) => {
                let hunt = self.shots()?;
                let answer = self.fleet(duel.fleet.rules())?;
                duel.is_friends_fleet_dealt = answer.is_dealt;
                if progress == REPLIED {
                    DuelProgress::Replied(hunt, answer.fleet)
                } else {
                    DuelProgress::Fought(hunt, answer.fleet, self.shots()?)
                }
            }
            _ => return None,
        };
        duel.is_possible().then_some(duel)
    }

    fn rounds(&mut self, mut duel: RpsDuel) -> Option<RpsDuel> {
        let has_quit = self.byte()?;
        let answers = weapons(self.bytes_with_length()?)?;
        for &weapon in &answers {
            duel.play(weapon);
        }
        if has_quit > 0 {
            duel.quit();
        }
        (duel.answers() == answers && u8::from(duel.has_quit()) == has_quit).then_some(duel)
    }

    fn person(&mut self) -> Option<Person> {
        let id = PersonId(self.array()?);
        let name = match str::from_utf8(self.bytes_with_length()?).ok()? {
            "" => None,
            name => Some(UserName::parse(name).ok()?),
        };
        Some(Person { id, name })
    }

    fn fleet(&mut self, rules: Rules) -> Option<LaidFleet> {
        let bytes = self.bytes(packed_length(rules))?;
        Some(LaidFleet {
            fleet: unpack_fleet(rules, bytes)?,
            is_dealt: bytes.last()? & DEALT_BIT != 0,
        })
    }

    fn shots(&mut self) -> Option<Shots> {
        let hints = self.byte()?;
        let aims = self.bytes_with_length()?.iter().map(|&aim| Cell::from_index(aim.into()));
        Some(Shots { aims: aims.collect::<Option<_>>()?, hints })
    }

    fn bytes_with_length(&mut self) -> Option<&'a [u8]> {
        let count = self.byte()?;
        self.bytes(count.into())
    }

    fn array<const LENGTH: usize>(&mut self) -> Option<[u8; LENGTH]> {
        self.bytes(LENGTH)?.try_into().ok()
    }

    fn byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    fn bytes(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count)
    }
}

fn weapons(bytes: &[u8]) -> Option<Vec<Weapon>> {
    bytes.iter().map(|&weapon| Weapon::ALL.get(usize::from(weapon)).copied()).collect()
}

impl Notation for Duel {
    fn to_notation(&self) -> String {
        hex::encode(pack_duel(self))
    }

    fn read(text: &str) -> Option<Self> {
        let bytes = hex::decode(text).ok()?;
        let mut bytes = Unpacker::new(&bytes);
        let challenge = bytes.challenge()?;
        let duel = bytes.duel(challenge)?;
        bytes.is_done().then_some(duel)
    }
}

impl Notation for PersonId {
    fn to_notation(&self) -> String {
        hex::encode(self.0)
    }

    fn read(text: &str) -> Option<Self> {
        hex::FromHex::from_hex(text).ok().map(Self)
    }
}

impl Notation for DuelId {
    fn to_notation(&self) -> String {
        format!("{}-{}", hex::encode(self.challenge.0), self.friend.to_notation())
    }

    fn read(text: &str) -> Option<Self> {
        let (challenge, friend) = text.split_once('-')?;
        let challenge = ChallengeId(hex::FromHex::from_hex(challenge).ok()?);
        Some(Self { challenge, friend: PersonId::read(friend)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_battle_has_a_first_byte_of_its_own() {
        for &rules in Rules::OFFERED {
            for opener in Role::BOTH {
                assert_eq!(read_battle_byte(battle_byte(rules, opener)), Some((rules, opener)));
            }
        }
        assert_eq!(read_battle_byte(RPS_GAME_BYTE), None);
    }

    #[test]
    fn the_first_bytes_never_change() {
        let bytes = |rules| [Role::Friend, Role::Host].map(|opener| battle_byte(rules, opener));
        assert_eq!(bytes(Rules::Plus), [0, 1]);
        assert_eq!(bytes(Rules::Classic), [2, 3]);
        assert_eq!(bytes(Rules::Sonar), [5, 6]);
    }
}
