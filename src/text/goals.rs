//! The words for the goals, and for the record against each opponent.

use super::{Wording, list, t};
use crate::goals::{ACCURACY_WANTED, Goal, Opponent, ROUNDS_WITHOUT_HABIT};
use crate::storage::WinRecord;

impl Wording for Goal {
    fn words(&self) -> String {
        match self {
            Self::FirstWin => t!("goal-first-win"),
            Self::BeatTally => t!("goal-beat-tally"),
            Self::SinkDaily => t!("goal-sink-daily"),
            Self::BeatCaptain => t!("goal-beat-captain"),
            Self::BeatDice => t!("goal-beat-dice"),
            Self::WinClassic => t!("goal-win-classic"),
            Self::ShutOutTally => t!("goal-shut-out-tally"),
            Self::UnderPar => t!("goal-under-par"),
            Self::BeatAdmiral => t!("goal-beat-admiral"),
            Self::BeatMindReader => t!("goal-beat-mind-reader"),
            Self::Accurate => t!("goal-accurate", accuracy = ACCURACY_WANTED),
            Self::Unscathed => t!("goal-unscathed"),
            Self::NoHabit => t!("goal-no-habit", rounds = ROUNDS_WITHOUT_HABIT),
            Self::OutlastMemory => t!("goal-outlast-memory"),
            Self::LongMatch => t!("goal-long-match"),
        }
    }
}

/// Says what a goal asks for, and how to go about it.
pub(crate) fn advice(goal: Goal) -> String {
    match goal {
        Goal::FirstWin => t!("goal-first-win-how"),
        Goal::BeatTally => t!("goal-beat-tally-how"),
        Goal::SinkDaily => t!("goal-sink-daily-how"),
        Goal::BeatCaptain => t!("goal-beat-captain-how"),
        Goal::BeatDice => t!("goal-beat-dice-how"),
        Goal::WinClassic => t!("goal-win-classic-how"),
        Goal::ShutOutTally => t!("goal-shut-out-tally-how"),
        Goal::UnderPar => t!("goal-under-par-how"),
        Goal::BeatAdmiral => t!("goal-beat-admiral-how"),
        Goal::BeatMindReader => t!("goal-beat-mind-reader-how"),
        Goal::Accurate => t!("goal-accurate-how"),
        Goal::Unscathed => t!("goal-unscathed-how"),
        Goal::NoHabit => t!("goal-no-habit-how"),
        Goal::OutlastMemory => t!("goal-outlast-memory-how"),
        Goal::LongMatch => t!("goal-long-match-how"),
    }
}

pub(crate) fn earned(goals: &[Goal]) -> String {
    t!("goals-earned", count = goals.len(), goals = list(goals.iter().map(Goal::words)))
}

pub(crate) fn record(WinRecord { won, lost, .. }: WinRecord) -> String {
    if won + lost == 0 { t!("record-none") } else { t!("record-against", won = won, lost = lost) }
}

impl Wording for Opponent {
    fn words(&self) -> String {
        match self {
            Self::Rps(opponent) => opponent.words(),
            Self::Battleship(opponent) => opponent.words(),
        }
    }
}
