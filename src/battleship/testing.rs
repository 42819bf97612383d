//! Battleship+ positions and fleets, written briefly for the tests.

use super::{Cell, CellSet, Fleet, Rules};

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

pub(crate) fn every_plus_fleet() -> impl Iterator<Item = Fleet> {
    let classes = Rules::Plus.classes();
    classes[0].placements().flat_map(move |carrier| {
        let with = move |submarine| Fleet::from_ships(Rules::Plus, [carrier, submarine]).ok();
        classes[1].placements().filter_map(with)
    })
}
