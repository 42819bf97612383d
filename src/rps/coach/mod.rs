//! The review of a game: the player's habits, and the score against chance.
//! `docs/habits.md` says what is reported, and how sure it is.

mod evidence;
mod habit;
mod looping;
mod luck;
mod outread;
mod pattern;
mod running_score;
mod strip;
#[cfg(test)]
mod tests;

pub(crate) use self::habit::{Bar, Counted, Habit, HabitKind};
pub(crate) use self::outread::Outread;
pub(crate) use self::pattern::Pattern;
pub(crate) use self::running_score::{Point, RunningScore};
pub(crate) use self::strip::Strip;
use crate::rps::rules::Round;

/// In fewer rounds only a habit with hardly an exception could show, so finding none says nothing.
const ROUNDS_NEEDED: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Habits {
    /// `needed` is the fewest that are judged.
    TooFewRounds { needed: usize },
    /// The clearest first. Empty if none of the habits looked for stands out from luck.
    Found(Vec<Habit>),
    /// Mind Reader found one that has no name here.
    Unnamed(Outread),
}

/// Whether one game, taken alone, shows a habit. One that is too short to judge shows none.
pub(crate) fn shows_habit(rounds: &[Round]) -> bool {
    Habits::across(&[rounds], 1.0).has_any()
}

impl Habits {
    /// Those of this game, or else of this game and the recent ones before it. `recent` is the ends
    /// of the player's latest games, oldest first, and need not include this one.
    pub(crate) fn of(rounds: &[Round], recent: &[Vec<Round>], against_mind_reader: bool) -> Self {
        let place = recent.iter().rposition(|end| !end.is_empty() && rounds.ends_with(end));
        let earlier = &recent[..place.unwrap_or(0)];
        let habits = if earlier.is_empty() || shows_habit(rounds) {
            Self::across(&[rounds], 1.0)
        } else {
            let games: Vec<_> = earlier.iter().map(Vec::as_slice).chain([rounds]).collect();
            Self::across(&games, luck::SECOND_LOOK)
        };
        if habits.has_any() || !against_mind_reader {
            return habits;
        }
        Outread::of(rounds, earlier).map_or(habits, Self::Unnamed)
    }

    fn across(games: &[&[Round]], allowance: f64) -> Self {
        if games.iter().map(|game| game.len()).sum::<usize>() < ROUNDS_NEEDED {
            return Self::TooFewRounds { needed: ROUNDS_NEEDED };
        }
        Self::Found(Habit::all_in(games, allowance))
    }

    fn has_any(&self) -> bool {
        match self {
            Self::TooFewRounds { .. } => false,
            Self::Found(habits) => !habits.is_empty(),
            Self::Unnamed(_) => true,
        }
    }
}
