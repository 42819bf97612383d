//! Battleship+ positions and fleets, written briefly for the tests.

pub(crate) use crate::battleship::odds::survey::every_plus_fleet;
use crate::battleship::rules::{Cell, CellSet, Fleet, Rules};

/// Sunk by `2,2,1` and `2,5,1`.
pub(crate) const CORNER_FLEET: &str = "Carrier 1,1,1 horizontal; Submarine 2,1,1 horizontal";

pub(crate) fn at(position: &str) -> Cell {
    Rules::Plus.read_position(position).unwrap()
}

pub(crate) fn cells(positions: &str) -> CellSet {
    positions.split_whitespace().map(at).collect()
}

pub(crate) fn fleet(text: &str) -> Fleet {
    Fleet::read(Rules::Plus, text).unwrap()
}
