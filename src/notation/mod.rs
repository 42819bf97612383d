//! The frozen spellings of all that is stored, sealed or linked. They look like English but are
//! never translated or reworded: `text` has the words that a player reads.

mod daily;
mod duel;
mod fleet;
mod link;
mod moves;
mod names;
mod position;
mod seals;

pub(crate) use daily::daily_fleet;
pub(crate) use fleet::{read_draft, read_fleet, read_fleets, write_draft, write_fleets};
pub(crate) use link::{LONGEST_MESSAGE, Link, LinkError};
pub(crate) use moves::read_rounds;
pub(crate) use position::{
    PositionError, read_position, read_position_at, write_position, write_row_and_column,
};
pub(crate) use seals::{fleet_seal, round_seals};

/// A value with a text of its own, which reads back without any context.
pub(crate) trait Notation: Sized {
    fn to_notation(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}
