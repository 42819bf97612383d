//! Choosing a Classic shot while there are too many fleets to play out.

use super::Odds;
use crate::battleship::{Cell, Chart, Depth};

const CHESSBOARD_BONUS: f32 = 1.05;

/// How good each cell of the surface looks, in reading order.
pub(crate) struct Appeal(Vec<f32>);

impl Appeal {
    pub(crate) fn new(chart: &Chart, odds: &Odds) -> Self {
        let mut appeal = odds.by_cell();
        if chart.open_hits().is_empty() {
            for cell in Depth::Surface.cells() {
                if (cell.row() + cell.column()).is_multiple_of(2) {
                    appeal[cell.index()] *= CHESSBOARD_BONUS;
                }
            }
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
