//! The review of a game: the player's habits, and their score compared with chance.
//! `docs/habits.md` says what is reported, and how reliable it is.

mod evidence;
mod habit;
mod looping;
mod luck;
mod mind_test;
mod outread;
mod pattern;
mod running_score;
mod strip;
#[cfg(test)]
mod tests;

pub(crate) use self::habit::{Bar, Counted, Habit, HabitKind};
pub(crate) use self::mind_test::{GUESSES_BY_LUCK, MindTestResult, MindTestVerdict};
pub(crate) use self::outread::Outread;
pub(crate) use self::pattern::Pattern;
pub(crate) use self::running_score::{AgainstLuck, Point, RunningScore};
pub(crate) use self::strip::{LatestRounds, PicturedRound};
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::Round;

/// In fewer rounds only a nearly perfect habit can be detected, so finding none proves nothing.
const ROUNDS_NEEDED: usize = 20;

/// The main result of the review. It depends only on this game's rounds, so it never changes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Habits {
    /// The game is short, and shows no habit.
    TooFewRounds { needed: usize },
    /// The game is short, but this habit stands out even so.
    Guessed { habit: Habit, rounds: usize },
    /// The clearest habit comes first. The list is empty if none stands out from luck.
    Found(Vec<Habit>),
    /// The opponent won by more than luck, but none of the known patterns explains why.
    Unnamed(Outread),
}

impl Habits {
    pub(crate) fn has_any(&self) -> bool {
        match self {
            Self::TooFewRounds { .. } => false,
            Self::Found(habits) => !habits.is_empty(),
            Self::Guessed { .. } | Self::Unnamed(_) => true,
        }
    }

    /// A duel has no `opponent`.
    pub(crate) fn of(rounds: &[Round], opponent: Option<RpsOpponent>) -> Self {
        let habits = Habit::all_in(rounds);
        if habits.is_empty()
            && let Some(opponent) = opponent
            && opponent.gives_reasons()
            && let Some(outread) = Outread::of(rounds, opponent)
        {
            return Self::Unnamed(outread);
        }
        if rounds.len() >= ROUNDS_NEEDED {
            return Self::Found(habits);
        }
        match habits.into_iter().next() {
            Some(habit) => Self::Guessed { habit, rounds: rounds.len() },
            None => Self::TooFewRounds { needed: ROUNDS_NEEDED },
        }
    }
}

/// Whether the review finds no habit, and the score gives no sign that the opponent found one.
pub(crate) fn was_unreadable(rounds: &[Round], opponent: RpsOpponent) -> bool {
    let lost_heavily = RunningScore::of(rounds).end().against_luck() == AgainstLuck::Worse;
    let was_read = lost_heavily && opponent.studies_player();
    !was_read && Habits::of(rounds, Some(opponent)) == Habits::Found(Vec::new())
}
