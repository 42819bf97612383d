//! A Battleship duel, played by exchanging links. Neither side's shots depend on the other's, so
//! the two need not play at the same time. `docs/architecture.md` lists the steps.

use super::{BattleshipGame, Fleets, LaidFleet, Move, Setup};
use crate::battleship::rules::{Battle, Cell, Fleet, Seat};
use crate::people::{Pairing, Role};

/// One side's shots. If the list ends while it is that side's turn, that side resigned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shots {
    pub(crate) aims: Vec<Cell>,
    pub(crate) hints: u8,
}

/// What has happened since the host sent the challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DuelProgress {
    Challenged,
    /// The friend has fired these shots at the host's fleet.
    Hunted(Shots),
    /// The friend has hidden a fleet too.
    Replied(Shots, Fleet),
    /// The host has fired the second set of shots at the friend's fleet.
    Fought(Shots, Fleet, Shots),
}

/// What one side of a duel has to play or to watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DuelPart {
    /// The friend hunts the host's fleet.
    Hunt,
    /// The friend is shown a replay of their own hunt.
    OwnHuntReplay,
    /// The host is shown that hunt.
    RivalsHuntReplay,
    /// The host fires at the friend's fleet, and the friend's recorded shots reply.
    Battle,
    /// Either side is shown that battle.
    BattleReplay,
}

impl DuelPart {
    pub(crate) fn is_replay(self) -> bool {
        match self {
            Self::Hunt | Self::Battle => false,
            Self::OwnHuntReplay | Self::RivalsHuntReplay | Self::BattleReplay => true,
        }
    }

    fn is_battle(self) -> bool {
        match self {
            Self::Hunt | Self::OwnHuntReplay | Self::RivalsHuntReplay => false,
            Self::Battle | Self::BattleReplay => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BattleDuel {
    pub(crate) pairing: Pairing,
    /// This side fires first, and so wins if both need the same number of shots.
    pub(crate) opener: Role,
    /// This is the host's fleet. The friend's is in `progress`.
    pub(crate) fleet: Fleet,
    pub(crate) progress: DuelProgress,
    pub(crate) is_hosts_fleet_dealt: bool,
    pub(crate) is_friends_fleet_dealt: bool,
}

impl BattleDuel {
    pub(super) fn part_for(&self, viewer: Role) -> DuelPart {
        use DuelProgress::{Challenged, Fought, Hunted, Replied};
        match (viewer, &self.progress) {
            (Role::Friend, Challenged) => DuelPart::Hunt,
            (Role::Friend, Hunted(_) | Replied(..)) => DuelPart::OwnHuntReplay,
            (Role::Host, Challenged | Hunted(_)) => DuelPart::RivalsHuntReplay,
            (Role::Host, Replied(..)) => DuelPart::Battle,
            (Role::Friend | Role::Host, Fought(..)) => DuelPart::BattleReplay,
        }
    }

    /// Gives `None` until that side has fired all of its shots.
    pub(crate) fn shots(&self, role: Role) -> Option<&Shots> {
        use DuelProgress::{Fought, Hunted, Replied};
        match (role, &self.progress) {
            (Role::Friend, Hunted(shots) | Replied(shots, _) | Fought(shots, ..))
            | (Role::Host, Fought(.., shots)) => Some(shots),
            _ => None,
        }
    }

    fn friends_fleet(&self) -> Option<LaidFleet> {
        match &self.progress {
            DuelProgress::Challenged | DuelProgress::Hunted(_) => None,
            DuelProgress::Replied(_, fleet) | DuelProgress::Fought(_, fleet, _) => {
                Some(LaidFleet { fleet: fleet.clone(), is_dealt: self.is_friends_fleet_dealt })
            }
        }
    }

    /// Says whose shots a seat fires. The first seat is the viewer's in a battle, and the friend's
    /// in a hunt.
    pub(crate) fn role_in(&self, seat: Seat, viewer: Role) -> Option<Role> {
        let is_battle = self.part_for(viewer).is_battle();
        match seat {
            Seat::First if is_battle => Some(viewer),
            Seat::Second if is_battle => Some(viewer.other()),
            Seat::First => Some(Role::Friend),
            Seat::Second => None,
        }
    }

    pub(super) fn opening_seat(&self, viewer: Role) -> Seat {
        let does_second_open = self.role_in(Seat::Second, viewer) == Some(self.opener);
        if does_second_open { Seat::Second } else { Seat::First }
    }

    pub(super) fn fleets(&self, viewer: Role) -> Fleets {
        let hosts = LaidFleet { fleet: self.fleet.clone(), is_dealt: self.is_hosts_fleet_dealt };
        if self.part_for(viewer).is_battle()
            && let Some(friends) = self.friends_fleet()
        {
            return match viewer {
                Role::Host => Fleets::between(hosts, friends),
                Role::Friend => Fleets::between(friends, hosts),
            };
        }
        let mut fleets = Fleets::hunted(hosts.fleet);
        fleets.dealt.second = hosts.is_dealt;
        fleets
    }

    /// Gives the next move in `viewer`'s battle, if it was made before the link was sent.
    pub(super) fn recorded_move(&self, viewer: Role, battle: &Battle) -> Option<Move> {
        let seat = battle.turn()?;
        let shots = self.shots(self.role_in(seat, viewer)?)?;
        Some(match shots.aims.get(battle.shot_count(seat)) {
            Some(&aim) => Move::Fire(aim),
            None => Move::Resign(seat),
        })
    }

    /// Returns the game that `viewer` plays or watches, or `None` if it breaks the rules. A replay
    /// opens at its end, except for a battle that the friend has not seen yet.
    pub(crate) fn game(&self, viewer: Role) -> Option<BattleshipGame> {
        let opens_at_the_end = match self.part_for(viewer) {
            DuelPart::Hunt | DuelPart::Battle => false,
            DuelPart::OwnHuntReplay | DuelPart::RivalsHuntReplay => true,
            // The host played this battle, but the friend has not seen it yet.
            DuelPart::BattleReplay => viewer == Role::Host,
        };
        let setup = Setup::Duel(viewer, Box::new(self.clone()));
        let mut game = BattleshipGame::replay(setup, self.fleets(viewer), [])?;
        if opens_at_the_end {
            game.play_scripted().ok()?;
        }
        Some(game)
    }

    /// Gives the friend's whole hunt, though the battle may have ended sooner.
    pub(crate) fn hunt(&self) -> Option<BattleshipGame> {
        let progress = DuelProgress::Hunted(self.shots(Role::Friend)?.clone());
        Self { progress, ..self.clone() }.game(Role::Friend)
    }

    /// Says whether every shot was legal, and none came after the end.
    pub(crate) fn is_possible(&self) -> bool {
        Role::BOTH.into_iter().all(|role| self.can_fire_every_shot(role))
    }

    fn can_fire_every_shot(&self, role: Role) -> bool {
        let Some(shots) = self.shots(role) else { return true };
        let game = match role {
            Role::Friend => self.hunt(),
            Role::Host => self.game(Role::Host),
        };
        game.is_some_and(|game| game.battle().shot_count(Seat::First) == shots.aims.len())
    }

    /// Adds the viewer's own shots to the duel, if they have finished firing them in `game`.
    pub(super) fn after(&self, viewer: Role, game: &BattleshipGame) -> Self {
        if !game.is_over() {
            return self.clone();
        }
        let fired = game.battle().enemy_board().targeting().shots();
        let own = Shots {
            aims: fired.iter().map(|shot| shot.aim).collect(),
            hints: game.hints().try_into().unwrap_or(u8::MAX),
        };
        let progress = match (viewer, self.progress.clone()) {
            (Role::Friend, DuelProgress::Challenged) => DuelProgress::Hunted(own),
            (Role::Host, DuelProgress::Replied(hunt, fleet)) => {
                DuelProgress::Fought(hunt, fleet, own)
            }
            (_, unchanged) => unchanged,
        };
        Self { progress, ..self.clone() }
    }

    /// Adds the friend's fleet. Gives `None` unless the hunt is over and has no answer yet.
    pub(crate) fn answered_with(&self, answer: LaidFleet) -> Option<Self> {
        let DuelProgress::Hunted(hunt) = self.progress.clone() else { return None };
        Some(Self {
            progress: DuelProgress::Replied(hunt, answer.fleet),
            is_friends_fleet_dealt: answer.is_dealt,
            ..self.clone()
        })
    }
}
