//! Rock Paper Scissors. Each module imports only those after it in this order:
//! `coach → game, duel → opponents → rules`.

pub(crate) mod coach;
pub(crate) mod duel;
pub(crate) mod game;
pub(crate) mod opponents;
pub(crate) mod rules;
#[cfg(test)]
mod testing;
