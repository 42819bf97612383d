//! Rock Paper Scissors. Imports run `coach → game → opponents → rules`.

pub(crate) mod coach;
pub(crate) mod duel;
pub(crate) mod game;
pub(crate) mod opponents;
pub(crate) mod rules;
#[cfg(test)]
mod testing;
