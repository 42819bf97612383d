//! The berths that are hard to find: `HidingTable::Berths`. Admiral hides by it in Classic, and the
//! battles of versions 1 and 2 are graded by it.

use crate::battleship::odds::{Berths, Prior};
use crate::battleship::rules::{BlastShape, Depth, Rules, Ship};

/// The table is for a ship of this length that cannot dive, and a shorter one that can.
const SURFACE_SHIP_LENGTH: u8 = 4;
const DIVER_LENGTH: u8 = 3;

/// A ship's side is from 0 to 4 lines from the edge, and its nearer end from 0 to 3.
const DISTANCES_BESIDE: usize = 5;
const DISTANCES_BEYOND: usize = 4;
pub(crate) const GROUPS_PER_ROW: usize = DISTANCES_BESIDE * DISTANCES_BEYOND;
pub(crate) const GROUPS: usize = 3 * GROUPS_PER_ROW;

/// The relative weight of each `group`, as printed by `arena battleship-hiding`.
#[rustfmt::skip]
const TABLE: [u8; GROUPS] = [
    250, 39, 26, 213, 51, 15, 12, 49, 22, 11, 9, 24, 154, 32, 24, 69, 35, 9, 9, 18,
    250, 12, 3, 19, 6, 3, 2, 3, 2, 2, 2, 2, 189, 3, 2, 20, 8, 2, 2, 2,
    156, 157, 19, 115, 42, 51, 10, 59, 2, 2, 2, 2, 54, 39, 5, 75, 23, 17, 4, 11,
];

pub(super) fn hard_to_find(rules: Rules) -> Prior {
    let liking_for = if suits_table(rules) { liking_by_table } else { liking_by_edge };
    let berths = Berths::of(rules).all.iter();
    let liking: Vec<f32> = berths.map(|berth| liking_for(&berth.ship).into()).collect();
    Prior::new(rules, &liking)
}

/// Whether the rules have the ships and the blast for which the table was worked out.
fn suits_table(rules: Rules) -> bool {
    let [surface_ship, diver] = rules.classes() else { return false };
    rules.blast_shape() == BlastShape::ThreeByThree
        && surface_ship.length == SURFACE_SHIP_LENGTH
        && !surface_ship.can_dive()
        && diver.length == DIVER_LENGTH
        && diver.can_dive()
}

fn liking_by_table(ship: &Ship) -> u8 {
    TABLE[group(ship)]
}

/// A ship's index in `TABLE`. Berths that differ only by turning or mirroring the board are one
/// group. There is a row each for the surface ship, the diver on the surface and the diver below.
pub(crate) fn group(ship: &Ship) -> usize {
    let is_diver = ship.cells().len() == usize::from(DIVER_LENGTH);
    let row = match ship.start().depth() {
        Depth::Surface if is_diver => 1,
        Depth::Surface => 0,
        Depth::Subsea => 2,
    };
    let lines = ship.lines_from_edge();
    row * GROUPS_PER_ROW + lines.beside * DISTANCES_BEYOND + lines.beyond
}

/// Fewer berths cross the edge cells, so shooters come to them last.
fn liking_by_edge(ship: &Ship) -> u8 {
    let lines = ship.lines_from_edge();
    let for_side = if lines.beside == 0 { 3 } else { 1 };
    let for_end = if lines.beyond == 0 { 2 } else { 1 };
    for_side * for_end
}
