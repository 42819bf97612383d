//! The review of a game: the player's habits, and the score against chance.
//! `docs/coach.md` says what is reported, and how sure it is.

mod evidence;
mod habit;
mod pattern;
mod running_score;
#[cfg(test)]
mod tests;

use self::evidence::Evidence;
pub(crate) use self::habit::{Bar, Counted, Habit};
pub(crate) use self::pattern::Pattern;
pub(crate) use self::running_score::{Point, RunningScore};
use crate::rps::rules::Round;

/// In a shorter game only a habit with hardly an exception could show, so finding none says
/// nothing.
const ROUNDS_NEEDED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Habits {
    /// `needed` is the length of the shortest game that is judged.
    TooFewRounds { needed: usize },
    /// The clearest first. Empty if none of the habits looked for stands out from luck.
    Found(Vec<Habit>),
}

impl Habits {
    pub(crate) fn of(rounds: &[Round]) -> Self {
        if rounds.len() < ROUNDS_NEEDED {
            return Self::TooFewRounds { needed: ROUNDS_NEEDED };
        }
        let evidence = Evidence::of(rounds);
        let describe = |pattern| Habit::of(pattern, &evidence);
        Self::Found(evidence.habits().into_iter().map(describe).collect())
    }
}
