//! Rock Paper Scissors.

mod game;
pub(crate) mod opponents;
mod round;
mod score;

pub(crate) use game::{Game, Goal, Secret};
pub(crate) use round::{Entry, InvalidEntry, Outcome, Round, Weapon};
pub(crate) use score::Score;
