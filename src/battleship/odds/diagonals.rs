//! The shortest search that is sure to find the shortest ship afloat, when a shot strikes one cell.
//!
//! A ship of three cells crosses every third diagonal, so one such set of diagonals is enough.

use std::cmp::Ordering;

use super::Odds;
use crate::battleship::rules::{BlastShape, CellSet, SIDE, TargetingBoard};

/// The cells of the set of diagonals that has the fewest cells left to search. Sets that tie are
/// all included. Wider blasts have no use for diagonals, and get none.
pub(crate) fn shortest_diagonals(board: &TargetingBoard, odds: &Odds) -> CellSet {
    if board.rules().blast_shape() != BlastShape::OneCell {
        return CellSet::EMPTY;
    }
    let Some(shortest_ship) = board.shortest_afloat() else { return CellSet::EMPTY };
    let mut unsearched = CellSet::EMPTY;
    for berth in odds.berths.of_ship(shortest_ship.kind) {
        let cells = odds.berths.all[berth].ship.cells();
        if odds.by_berth[berth] > 0.0 && !cells.intersects(odds.struck) {
            unsearched |= cells;
        }
    }

    let length = usize::from(shortest_ship.length);
    let mut rising = vec![CellSet::EMPTY; length];
    let mut falling = vec![CellSet::EMPTY; length];
    for cell in unsearched.iter() {
        rising[usize::from(cell.row() + cell.column()) % length].insert(cell);
        falling[usize::from(cell.row() + SIDE - cell.column()) % length].insert(cell);
    }

    let mut shortest = CellSet::EMPTY;
    let mut fewest_cells = usize::MAX;
    for cells in rising.into_iter().chain(falling) {
        match cells.len().cmp(&fewest_cells) {
            Ordering::Less => {
                shortest = cells;
                fewest_cells = cells.len();
            }
            Ordering::Equal => shortest |= cells,
            Ordering::Greater => {}
        }
    }
    shortest
}
