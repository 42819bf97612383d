//! Choosing a Classic shot while there are too many fleets to play out.
//!
//! The constants were tuned on the mean that `bench/battleship --rules classic` reports.

use super::Odds;
use crate::battleship::rules::{Cell, CellSet, SIDE, TargetingBoard};

/// A cell of the `pattern` is worth this much more to the search than its chance alone.
const IN_PATTERN: f32 = 1.25;
/// A damaged ship has to be finished anyway, so the order to try its cells in leans this much
/// toward those that also search for the other ships.
const ALSO_SEARCHES: f32 = 4.0;
/// Diagonals run two ways, and no ship is longer than five.
const MOST_PATTERNS: usize = 10;

/// The cells of the shortest search that is sure to find the smallest ship afloat. A ship of three
/// cells crosses every third diagonal, so one set of diagonals is enough: the one with the least
/// water left. Sets that tie are all included.
pub(crate) fn pattern(board: &TargetingBoard, odds: &Odds) -> CellSet {
    let Some(smallest) = board.afloat().last() else { return CellSet::EMPTY };
    let mut water = CellSet::EMPTY;
    for berth in odds.berths.of_ship(smallest.kind) {
        let cells = odds.berths.all[berth].ship.cells();
        if odds.by_berth[berth] > 0.0 && !cells.meets(odds.struck) {
            water |= cells;
        }
    }
    let length = usize::from(smallest.length);
    let mut diagonals = [CellSet::EMPTY; MOST_PATTERNS];
    for cell in water.iter() {
        diagonals[usize::from(cell.row() + cell.column()) % length].insert(cell);
        diagonals[length + usize::from(cell.row() + SIDE - cell.column()) % length].insert(cell);
    }
    let (mut pattern, mut fewest) = (CellSet::EMPTY, usize::MAX);
    for &cells in &diagonals[..2 * length] {
        if cells.len() < fewest {
            (pattern, fewest) = (cells, cells.len());
        } else if cells.len() == fewest {
            pattern |= cells;
        }
    }
    pattern
}

/// How good each cell looks, by `Cell::index`.
pub(crate) struct Appeal(Vec<f32>);

impl Appeal {
    pub(super) fn new(board: &TargetingBoard, odds: &Odds) -> Self {
        let mut finding = odds.by_cell_if_damaged(false);
        pattern(board, odds).iter().for_each(|cell| finding[cell.index()] *= IN_PATTERN);
        let mut appeal = odds.by_cell_if_damaged(true);
        for (appeal, finding) in appeal.iter_mut().zip(finding) {
            *appeal += finding * (1.0 + ALSO_SEARCHES * *appeal);
        }
        Self(appeal)
    }

    pub(crate) fn best_aim(&self) -> Option<Cell> {
        let mut best = (None, 0.0);
        for (index, &appeal) in self.0.iter().enumerate() {
            if appeal > best.1 {
                best = (Cell::from_index(index), appeal);
            }
        }
        best.0
    }

    /// From 0 for a cell that cannot hit to 1 for the best.
    pub(crate) fn share_of_best(&self, aim: Cell) -> f32 {
        self.best_aim().map_or(0.0, |best| self.0[aim.index()] / self.0[best.index()])
    }
}
