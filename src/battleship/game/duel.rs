//! A battle by links. Neither side's shots depend on the other's, so each can fire at its own time.

use super::{BattleshipGame, Fleets, LaidFleet, Move, Setup};
use crate::battleship::rules::{Battle, Cell, Fleet, Seat};
use crate::people::{Pairing, Role};

/// One side's shots. If they run out while it is that side's turn, it resigned.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shots {
    pub(crate) aims: Vec<Cell>,
    pub(crate) hints: u8,
}

/// What has happened since the challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DuelProgress {
    Challenged,
    /// The friend's hunt.
    Hunted(Shots),
    /// With the friend's fleet.
    Replied(Shots, Fleet),
    /// With the host's shots at that fleet.
    Fought(Shots, Fleet, Shots),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BattleDuel {
    pub(crate) pairing: Pairing,
    /// Who fires first, and so wins on equal shots.
    pub(crate) opener: Role,
    /// The host's.
    pub(crate) fleet: Fleet,
    pub(crate) progress: DuelProgress,
    pub(crate) is_hosts_fleet_dealt: bool,
    pub(crate) is_friends_fleet_dealt: bool,
}

impl BattleDuel {
    pub(crate) fn shots(&self, role: Role) -> Option<&Shots> {
        use DuelProgress::{Fought, Hunted, Replied};
        match (role, &self.progress) {
            (Role::Friend, Hunted(shots) | Replied(shots, _) | Fought(shots, ..))
            | (Role::Host, Fought(.., shots)) => Some(shots),
            _ => None,
        }
    }

    /// The friend's fleet, once `viewer` has a battle to fight or to watch. Until then the friend's
    /// hunt is all that there is to show.
    fn answer_for(&self, viewer: Role) -> Option<&Fleet> {
        match (&self.progress, viewer) {
            (DuelProgress::Replied(_, fleet), Role::Host)
            | (DuelProgress::Fought(_, fleet, _), _) => Some(fleet),
            _ => None,
        }
    }

    /// Whose shots a seat fires. In a battle the viewer has the first seat.
    pub(crate) fn role_in(&self, seat: Seat, viewer: Role) -> Option<Role> {
        match (self.answer_for(viewer), seat) {
            (Some(_), Seat::First) => Some(viewer),
            (Some(_), Seat::Second) => Some(viewer.other()),
            (None, Seat::First) => Some(Role::Friend),
            (None, Seat::Second) => None,
        }
    }

    pub(super) fn fleets(&self, viewer: Role) -> Fleets {
        let Some(answer) = self.answer_for(viewer).cloned() else {
            let mut fleets = Fleets::hunted(self.fleet.clone());
            fleets.dealt.second = self.is_hosts_fleet_dealt;
            return fleets;
        };
        let hosts = LaidFleet { fleet: self.fleet.clone(), is_dealt: self.is_hosts_fleet_dealt };
        let friends = LaidFleet { fleet: answer, is_dealt: self.is_friends_fleet_dealt };
        match viewer {
            Role::Host => Fleets::between(hosts, friends),
            Role::Friend => Fleets::between(friends, hosts),
        }
    }

    /// The next move in `viewer`'s battle, if it was made before the link was sent.
    pub(super) fn recorded_move(&self, viewer: Role, battle: &Battle) -> Option<Move> {
        let seat = battle.turn()?;
        let aim = self.shots(self.role_in(seat, viewer)?)?.aims.get(battle.shots_by(seat));
        Some(aim.map_or(Move::Resign(seat), |&aim| Move::Fire(aim)))
    }

    /// The game that `viewer` plays or watches. What they have seen, or need not see, is played
    /// already. `None` if there is no such game.
    pub(crate) fn game(&self, viewer: Role) -> Option<BattleshipGame> {
        let is_staged = self.answer_for(viewer).is_some()
            && (viewer == Role::Friend || self.shots(Role::Host).is_none());
        let setup = Setup::Duel(viewer, Box::new(self.clone()));
        let mut game = BattleshipGame::replay(setup, self.fleets(viewer), [])?;
        if !is_staged {
            game.play_recorded().ok()?;
        }
        Some(game)
    }

    /// The friend's whole hunt, though the battle may have ended sooner.
    pub(crate) fn hunt(&self) -> Option<BattleshipGame> {
        let progress = DuelProgress::Hunted(self.shots(Role::Friend)?.clone());
        Self { progress, ..self.clone() }.game(Role::Friend)
    }

    /// Whether every shot was legal, and none came after the end.
    pub(crate) fn is_possible(&self) -> bool {
        let has_all = |role, game: Option<BattleshipGame>| {
            let fired = game.map(|game| game.battle().shots_by(Seat::First));
            self.shots(role).is_none_or(|shots| Some(shots.aims.len()) == fired)
        };
        has_all(Role::Friend, self.hunt()) && has_all(Role::Host, self.game(Role::Host))
    }

    /// With the viewer's own shots, if they have just finished firing them in `game`.
    pub(super) fn after(&self, viewer: Role, game: &BattleshipGame) -> Self {
        let own = Shots {
            aims: game
                .battle()
                .enemy_board()
                .targeting()
                .shots()
                .iter()
                .map(|shot| shot.aim)
                .collect(),
            hints: game.hints().try_into().unwrap_or(u8::MAX),
        };
        let progress = match (self.progress.clone(), viewer) {
            (progress, _) if !game.is_over() => progress,
            (DuelProgress::Challenged, Role::Friend) => DuelProgress::Hunted(own),
            (DuelProgress::Replied(hunt, fleet), Role::Host) => {
                DuelProgress::Fought(hunt, fleet, own)
            }
            (progress, _) => progress,
        };
        Self { progress, ..self.clone() }
    }

    /// `None` unless the hunt is over and has no answer yet.
    pub(crate) fn answered_with(&self, answer: LaidFleet) -> Option<Self> {
        let DuelProgress::Hunted(hunt) = self.progress.clone() else { return None };
        Some(Self {
            progress: DuelProgress::Replied(hunt, answer.fleet),
            is_friends_fleet_dealt: answer.is_dealt,
            ..self.clone()
        })
    }
}
