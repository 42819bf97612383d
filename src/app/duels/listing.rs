//! A summary of a duel for lists. It reveals nothing that the player has yet to play or watch.

use std::cmp::Reverse;

use crate::battleship::game::BattleDuel;
use crate::battleship::rules::Seat;
use crate::calendar::Timestamp;
use crate::duels::{Duel, DuelGame, DuelPhase};
use crate::notation::Link;
use crate::ordering::sort_by_key;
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
    fn sort_key(self) -> Option<(bool, isize)> {
        match self {
            Self::Sunk { shots, hints } => Some((hints == 0, -(shots as isize))),
            Self::Rounds { wins, losses } => Some((true, wins as isize - losses as isize)),
            Self::GaveUp => None,
        }
    }
}

/// A challenge of the player's, with its answers.
#[derive(Clone, PartialEq)]
pub(crate) struct SentChallenge {
    pub(crate) id: GameId,
    pub(crate) sent: Timestamp,
    pub(crate) link: Link,
    /// Each answer with its rank from 1, the best first. An answer with no score yet has no rank.
    pub(crate) answers: Vec<(Option<usize>, DuelListing)>,
}

impl SentChallenge {
    pub(in crate::app) fn new(
        id: GameId,
        sent: Timestamp,
        link: Link,
        listings: &[DuelListing],
    ) -> Self {
        // A version 1 challenge has no id, so no answer can name it.
        let answers = link.challenge().map(|challenge| ranked(challenge.id, listings));
        Self { id, sent, link, answers: answers.unwrap_or_default() }
    }
}

/// Equal answers share a rank. An answer whose battle is still to be fought has no rank.
fn ranked(challenge: ChallengeId, listings: &[DuelListing]) -> Vec<(Option<usize>, DuelListing)> {
    let is_answer =
        |listing: &&DuelListing| listing.challenge == challenge && listing.role == Role::Host;
    let sort_key = |answer: &DuelListing| answer.score.map(ChallengeScore::sort_key);
    let mut answers: Vec<&DuelListing> = listings.iter().filter(is_answer).collect();
    sort_by_key(&mut answers, |answer| (Reverse(sort_key(answer)), answer.played));
    let with_rank = |&answer: &&DuelListing| {
        let better = answers.partition_point(|other| sort_key(other) > sort_key(answer));
        (answer.score.is_some().then_some(better + 1), answer.clone())
    };
    answers.iter().map(with_rank).collect()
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
