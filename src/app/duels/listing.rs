//! One duel in a line. It gives away nothing that the player has still to play or to watch.

use std::cmp::Reverse;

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
    /// The player's.
    pub(crate) role: Role,
    pub(crate) own_id: PersonId,
    pub(crate) rival: Person,
    pub(crate) standing: DuelStatus,
    /// Of whoever took the challenge.
    pub(crate) feat: Option<ChallengeScore>,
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
        let standing = match duel.outcome(role) {
            _ if !saved.game.is_over() => DuelStatus::YourMove,
            Some(outcome) => DuelStatus::Decided(outcome),
            None if duel.phase() == DuelPhase::Hunted => DuelStatus::Hunted,
            None => DuelStatus::TheirMove,
        };
        Some(Self {
            id: saved.id.clone(),
            played: saved.played,
            challenge: duel.pairing().challenge,
            game: duel.challenge().game(),
            role,
            own_id: duel.pairing().person(role).id,
            rival: duel.pairing().rival(role).clone(),
            standing,
            feat: saved.game.is_over().then(|| ChallengeScore::of(&duel)).flatten(),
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
        let (shots, hints) = (hunt.battle().shots_by(Seat::First), hunt.hints());
        Some(if hunt.is_won() { Self::Sunk { shots, hints } } else { Self::GaveUp })
    }

    /// More is better. Any hunt with no hint stands above any with one.
    fn merit(self) -> Option<(bool, isize)> {
        match self {
            Self::Sunk { shots, hints } => Some((hints == 0, -(shots as isize))),
            Self::Rounds { wins, losses } => Some((true, wins as isize - losses as isize)),
            Self::GaveUp => None,
        }
    }
}

/// The answers to one of the player's challenges, the best first. Equals share a place, and one
/// whose battle is still to be fought has none.
pub(in crate::app) fn ranked(
    challenge: ChallengeId,
    entries: &[DuelListing],
) -> Vec<(Option<usize>, DuelListing)> {
    let is_answer = |entry: &&DuelListing| (entry.challenge, entry.role) == (challenge, Role::Host);
    let merit = |entry: &DuelListing| entry.feat.map(ChallengeScore::merit);
    let mut answers: Vec<&DuelListing> = entries.iter().filter(is_answer).collect();
    answers.sort_by_key(|entry| (Reverse(merit(entry)), entry.played));
    let place = |entry| 1 + answers.iter().filter(|other| merit(other) > merit(entry)).count();
    answers.iter().map(|&entry| (entry.feat.map(|_| place(entry)), entry.clone())).collect()
}

pub(in crate::app) fn record_against(rival: PersonId, entries: &[DuelListing]) -> WinRecord {
    let mut record = WinRecord::default();
    for entry in entries.iter().filter(|entry| entry.rival.id == rival) {
        if let DuelStatus::Decided(outcome) = entry.standing {
            record.count(outcome);
        }
    }
    record
}
