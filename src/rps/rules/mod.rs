//! Weapons, rounds and the score.

mod match_length;
mod round;
mod score;

pub(crate) use match_length::MatchLength;
pub(crate) use round::{Entry, InvalidEntry, Outcome, Round, Weapon};
pub(crate) use score::Score;
