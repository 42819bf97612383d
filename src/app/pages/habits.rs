//! The review of a game of Rock Paper Scissors.

use crate::app::page::ReadOnly;
use crate::rps::coach::{Habits, RunningScore};
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::Round;
use crate::storage::GameId;

#[derive(Clone, PartialEq)]
pub(crate) struct HabitsPage {
    pub(crate) id: GameId,
    pub(crate) habits: Habits,
    pub(crate) running_score: RunningScore,
}

impl HabitsPage {
    /// A duel has no `opponent`.
    pub(in crate::app) fn open(
        id: GameId,
        rounds: &[Round],
        opponent: Option<RpsOpponent>,
    ) -> Self {
        Self { id, habits: Habits::of(rounds, opponent), running_score: RunningScore::of(rounds) }
    }
}

impl ReadOnly for HabitsPage {}
