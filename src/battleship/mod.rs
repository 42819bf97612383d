//! Battleship: one engine that plays every rule set. Each module imports only those after it in
//! `puzzles → coach → game → opponents → odds → rules`.

pub(crate) mod coach;
pub(crate) mod game;
pub(crate) mod odds;
pub(crate) mod opponents;
pub(crate) mod puzzles;
pub(crate) mod rules;
#[cfg(test)]
pub(crate) mod testing;
