//! Chooses a shot by a heuristic score, while there are too many fleets to simulate.
//!
//! The constants were tuned on the mean that `bench/battleship --rules classic` reports.

use super::{Odds, shortest_diagonals};
use crate::battleship::rules::{Cell, TargetingBoard};

/// The score of a cell on the `shortest_diagonals` is multiplied by this.
const DIAGONAL_BONUS: f32 = 1.25;
/// Every cell of a damaged ship must be hit sooner or later. This is the weight of the bonus for
/// trying first those cells that might also hit another ship.
const ALSO_SEARCHES_BONUS: f32 = 4.0;

/// A heuristic score for each aim. Higher is better.
pub(crate) struct Appeal {
    /// This is indexed by `Cell::index`.
    by_aim: Vec<f32>,
}

impl Appeal {
    pub(super) fn new(board: &TargetingBoard, odds: &Odds) -> Self {
        let finishing = odds.by_cell_of_damaged_ships();
        let mut finding = odds.by_cell_of_unfound_ships();
        for cell in shortest_diagonals(board, odds).iter() {
            finding[cell.index()] *= DIAGONAL_BONUS;
        }
        let mut by_aim = vec![0.0; Cell::COUNT];
        for aim in board.rules().cells() {
            for cell in board.new_cells(aim).iter() {
                let finishes = finishing[cell.index()];
                let finds = finding[cell.index()];
                by_aim[aim.index()] += finishes + finds * (1.0 + ALSO_SEARCHES_BONUS * finishes);
            }
        }
        Self { by_aim }
    }

    /// Returns the first of the best aims, or `None` if no aim can hit.
    pub(crate) fn best_aim(&self) -> Option<Cell> {
        let mut best = None;
        let mut most = 0.0;
        for (index, &appeal) in self.by_aim.iter().enumerate() {
            if appeal > most {
                best = Cell::from_index(index);
                most = appeal;
            }
        }
        best
    }

    /// The share runs from 0 for an aim that cannot hit to 1 for the best.
    pub(crate) fn share_of_best(&self, aim: Cell) -> f32 {
        self.best_aim().map_or(0.0, |best| self.by_aim[aim.index()] / self.by_aim[best.index()])
    }
}
