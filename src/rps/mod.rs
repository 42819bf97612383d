//! Rock Paper Scissors.

mod game;
pub(crate) mod habits;
pub(crate) mod opponents;
mod round;
mod score;
#[cfg(test)]
mod testing;

pub(crate) use game::{Game, Goal, Secret};
pub(crate) use round::{Entry, Outcome, Round, Weapon};
pub(crate) use score::Score;
