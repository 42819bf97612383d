//! Puzzles: positions in which a few shots are clearly the best. `docs/puzzles.md` says which
//! positions qualify, and how they grow harder.

mod agreement;
mod level;
mod marking;
mod open_puzzle;
mod puzzle;
mod setter;
#[cfg(test)]
mod tests;

pub(crate) use level::Rank;
pub(crate) use marking::Marking;
pub(crate) use open_puzzle::OpenPuzzle;
pub(crate) use puzzle::{Puzzle, Question};
pub(crate) use setter::{from_engine, from_mistake};
