//! Weapons, rounds and the score.

mod round;
mod score;

pub(crate) use round::{Entry, Outcome, Round, Weapon};
pub(crate) use score::Score;
