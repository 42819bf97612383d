//! The result of the mind test: how often Mind Reader guessed the player's weapon, and why.

use std::ops::RangeInclusive;

use super::Habit;
use crate::rps::game::{RpsGame, RpsSetup};

/// About 19 random players in 20 are guessed this many times in the test's 50 rounds.
pub(crate) const GUESSES_BY_LUCK: RangeInclusive<usize> = 11..=23;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MindTestResult {
    /// Mind Reader guesses a weapon by winning the round.
    pub(crate) guessed: usize,
    /// This is the clearest habit, if any stands out from luck.
    pub(crate) habit: Option<Habit>,
    /// This other habit would have given the same rounds.
    pub(crate) look_alike: Option<Habit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MindTestVerdict {
    /// The player was guessed less often than luck explains.
    Outguessed,
    WithinLuck,
    Read,
}

impl MindTestResult {
    /// Returns `None` unless this is a mind test in which every round was played.
    pub(crate) fn of(game: &RpsGame) -> Option<Self> {
        let is_complete = game.outcome().is_some() && !game.was_quit_early();
        if *game.setup() != RpsSetup::MindTest || !is_complete {
            return None;
        }
        let habit = Habit::all_in(game.rounds()).into_iter().next();
        let look_alike = habit.as_ref().and_then(|habit| habit.answer_behind(game.rounds()));
        Some(Self { guessed: game.score().losses, habit, look_alike })
    }

    pub(crate) fn verdict(&self) -> MindTestVerdict {
        if GUESSES_BY_LUCK.contains(&self.guessed) {
            MindTestVerdict::WithinLuck
        } else if self.guessed < *GUESSES_BY_LUCK.start() {
            MindTestVerdict::Outguessed
        } else {
            MindTestVerdict::Read
        }
    }
}
