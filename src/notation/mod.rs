//! The text and byte formats of everything that is stored, sealed or put in a link. They must never
//! change. Some look like English, but they are not translated: `text` has the words for players.

mod daily;
mod duel;
mod fleet;
mod link;
mod mission;
mod moves;
mod names;
mod position;
mod seals;

pub(crate) use daily::daily_fleet;
pub(crate) use fleet::{read_draft, read_fleet, read_fleets, write_draft, write_fleets};
pub(crate) use link::{LONGEST_MESSAGE, Link, LinkError, MOST_LINKS};
pub(crate) use moves::read_rounds;
pub(crate) use position::{
    PositionError, read_position, read_position_at, write_position, write_row_and_column,
};
pub(crate) use seals::{fleet_seal, round_seals};

/// A value that can be written as text, and parsed back without any other information.
pub(crate) trait Notation: Sized {
    fn to_notation(&self) -> String;
    fn read(text: &str) -> Option<Self>;
}
