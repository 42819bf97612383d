//! Where the ships are likely to be, given a targeting board, and what to fire at next. Admiral,
//! the coach and par all count with this.

mod berths;
mod census;
mod estimate;
mod fleet_count;
mod lookahead;
pub(crate) mod par;
mod prior;
mod search;
#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) mod survey;
mod sweep;
#[cfg(test)]
mod tests;

pub(crate) use berths::Berths;
pub(crate) use fleet_count::{FleetCount, count_hits};
pub(crate) use prior::Prior;
pub(crate) use search::{Playoff, Search};
pub(crate) use sweep::{Appeal, pattern};

use crate::battleship::rules::{Cell, CellSet, TargetingBoard};
use census::Census;

/// Exact while at most two ships are afloat, so always in Battleship+. Otherwise an estimate.
pub(crate) struct Odds {
    berths: &'static Berths,
    struck: CellSet,
    /// The chance that a ship afloat lies in each berth.
    by_berth: Vec<f32>,
    census: Option<Census>,
}

impl Odds {
    pub(crate) fn new(board: &TargetingBoard, prior: &Prior) -> Self {
        let berths = Berths::of(board.rules());
        let fits = berths.fits(board);
        let census = Census::take(berths, &fits, prior);
        let by_berth = match &census {
            Some(census) => census.by_berth(),
            None => estimate::by_berth(berths, &fits, prior),
        };
        Self { berths, struck: board.struck(), by_berth, census }
    }

    /// The chance that a ship afloat lies in each berth, by the berth's number.
    pub(crate) fn by_berth(&self) -> &[f32] {
        &self.by_berth
    }

    /// The chance that each cell would be a new hit, by `Cell::index`.
    pub(crate) fn by_cell(&self) -> Vec<f32> {
        self.by_cell_counting(&|_| true)
    }

    /// The same, counting only the ships that have been hit already, or only the others.
    pub(crate) fn by_cell_if_damaged(&self, damaged: bool) -> Vec<f32> {
        self.by_cell_counting(&|cells| cells.meets(self.struck) == damaged)
    }

    fn by_cell_counting(&self, counts: &dyn Fn(CellSet) -> bool) -> Vec<f32> {
        let mut chances = vec![0.0; Cell::COUNT];
        for (berth, &chance) in self.berths.all.iter().zip(&self.by_berth) {
            if chance > 0.0 && counts(berth.ship.cells()) {
                for cell in &berth.cells {
                    chances[cell.index()] += chance;
                }
            }
        }
        self.struck.iter().for_each(|cell| chances[cell.index()] = 0.0);
        chances
    }

    /// The chance that a shot hits any ship, and that it sinks any.
    pub(crate) fn of_hitting_and_sinking(&self, aim: Cell) -> (f32, f32) {
        if let Some(census) = &self.census {
            return census.shares_hit_and_sunk(aim);
        }
        // Only Classic has so many ships, and there a shot is one cell, so it meets one ship at
        // most.
        let sinking = self.by_cell_counting(&|cells| (cells - self.struck).len() == 1);
        (self.by_cell()[aim.index()], sinking[aim.index()])
    }
}
