//! The review of a game: the player's habits, and the score against chance.
//! `docs/coach.md` says what is reported, and how sure it is.

mod evidence;
mod pattern;
mod running_score;
#[cfg(test)]
mod tests;
mod wording;

use self::evidence::Evidence;
pub(crate) use self::running_score::{Point, RunningScore};
use crate::rps::rules::Round;

/// In a shorter game only a habit with hardly an exception could show, so finding none says nothing.
const ROUNDS_NEEDED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Habits {
    /// `needed` is the length of the shortest game that is judged.
    TooFewRounds { needed: usize },
    /// The clearest first. Empty if none of the habits looked for stands out from luck.
    Found(Vec<Habit>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Habit {
    pub(crate) title: String,
    /// Also the text equivalent of the bars.
    pub(crate) evidence: String,
    pub(crate) fix: &'static str,
    /// The habit, and then what the player did instead.
    pub(crate) bars: Vec<Bar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub(crate) label: &'static str,
    pub(crate) count: usize,
    /// The count that chance would give, to the nearest whole.
    pub(crate) chance: usize,
}

impl Habits {
    pub(crate) fn of(rounds: &[Round]) -> Self {
        if rounds.len() < ROUNDS_NEEDED {
            return Self::TooFewRounds { needed: ROUNDS_NEEDED };
        }
        let evidence = Evidence::of(rounds);
        let describe = |pattern| wording::describe(pattern, &evidence);
        Self::Found(evidence.habits().into_iter().map(describe).collect())
    }
}
