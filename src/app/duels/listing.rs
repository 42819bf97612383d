//! A summary of a duel for lists. It reveals nothing that the player has yet to play or watch.

use crate::battleship::game::BattleDuel;
use crate::battleship::rules::Seat;
use crate::calendar::Timestamp;
use crate::duels::{Duel, DuelGame, DuelPhase};
use crate::people::{ChallengeId, Person, PersonId, Role};
use crate::rps::rules::{Outcome, Score};
use crate::storage::{GameId, SavedGame, WinRecord};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DuelListing {
    pub(crate) id: GameId,
    pub(crate) played: Timestamp,
    pub(crate) challenge: ChallengeId,
    pub(crate) game: DuelGame,
    /// The side that the player has in the duel.
    pub(crate) role: Role,
    pub(crate) own_id: PersonId,
    pub(crate) rival: Person,
    pub(crate) status: DuelStatus,
    /// How the friend did against the challenge. It is there once the player's part is over.
    pub(crate) score: Option<ChallengeScore>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DuelStatus {
    YourMove,
    /// The friend has hunted, and may still answer with a fleet.
    Hunted,
    TheirMove,
    Decided(Outcome),
}

/// How a friend did against a challenge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChallengeScore {
    Sunk { shots: usize, hints: usize },
    Rounds { wins: usize, losses: usize },
    GaveUp,
}

impl DuelListing {
    pub(in crate::app) fn of(saved: &SavedGame) -> Option<Self> {
        let (role, duel) = saved.game.duel()?;
        let status = if !saved.game.is_over() {
            DuelStatus::YourMove
        } else if let Some(outcome) = duel.outcome(role) {
            DuelStatus::Decided(outcome)
        } else if duel.phase() == DuelPhase::Hunted {
            DuelStatus::Hunted
        } else {
            DuelStatus::TheirMove
        };
        Some(Self {
            id: saved.id.clone(),
            played: saved.played,
            challenge: duel.pairing().challenge,
            game: duel.challenge().game(),
            role,
            own_id: duel.pairing().person(role).id,
            rival: duel.pairing().rival(role).clone(),
            status,
            score: if saved.game.is_over() { ChallengeScore::of(&duel) } else { None },
        })
    }
}

impl ChallengeScore {
    fn of(duel: &Duel) -> Option<Self> {
        match duel {
            Duel::Battle(duel) => Self::of_hunt(duel),
            Duel::Rps(duel) if duel.has_quit() => Some(Self::GaveUp),
            Duel::Rps(duel) => {
                let Score { wins, losses, .. } = duel.score(Role::Friend);
                Some(Self::Rounds { wins, losses })
            }
        }
    }

    fn of_hunt(duel: &BattleDuel) -> Option<Self> {
        let hunt = duel.hunt()?;
        let shots = hunt.battle().shot_count(Seat::First);
        let hints = hunt.hints();
        Some(if hunt.is_won() { Self::Sunk { shots, hints } } else { Self::GaveUp })
    }

    /// A sort key in which higher is better: whether no hint was used, and then the score.
    pub(super) fn sort_key(self) -> Option<(bool, isize)> {
        match self {
            Self::Sunk { shots, hints } => Some((hints == 0, -(shots as isize))),
            Self::Rounds { wins, losses } => Some((true, wins as isize - losses as isize)),
            Self::GaveUp => None,
        }
    }
}

pub(in crate::app) fn record_against(rival: PersonId, listings: &[DuelListing]) -> WinRecord {
    let mut record = WinRecord::default();
    for listing in listings.iter().filter(|listing| listing.rival.id == rival) {
        if let DuelStatus::Decided(outcome) = listing.status {
            record.count(outcome);
        }
    }
    record
}
