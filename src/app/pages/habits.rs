//! The review of a game of Rock Paper Scissors.

use crate::app::Session;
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
    /// A duel has no `opponent`, and its few rounds are judged alone.
    pub(in crate::app) fn open(
        id: GameId,
        rounds: &[Round],
        opponent: Option<RpsOpponent>,
        session: &Session,
    ) -> Self {
        let recent = opponent.map_or(&[][..], |_| &session.profile().memory.rounds);
        let habits = Habits::of(rounds, recent, opponent == Some(RpsOpponent::MindReader));
        Self { id, habits, running_score: RunningScore::of(rounds) }
    }
}

impl ReadOnly for HabitsPage {}
