//! Computes where the ships are likely to be, given a targeting board, and where to fire next. The
//! opponents, the coach and par all use this module.
//!
//! A *berth* is one possible placement of one ship. A fleet *fits* a targeting board if it agrees
//! with the result of every shot so far.
//!
//! With at most two ships afloat, `census` lists every fleet that fits, and `lookahead` simulates
//! shots against them all. With more ships, `estimate` approximates the odds and `appeal` scores
//! the shots.

mod appeal;
mod berths;
mod census;
mod diagonals;
mod estimate;
mod fleet_count;
mod formations;
mod lookahead;
pub(crate) mod par;
mod prior;
mod ranging;
mod search;
#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) mod survey;

#[cfg(test)]
mod tests;

pub(crate) use appeal::Appeal;
pub(crate) use berths::Berths;
pub(crate) use diagonals::shortest_diagonals;
pub(crate) use fleet_count::FleetCount;
pub(crate) use formations::Formations;
#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) use prior::MOST_DOUBLINGS;
pub(crate) use prior::Prior;
pub(crate) use search::{Playoff, Search};

use crate::battleship::rules::{BlastShape, Cell, CellSet, Rules, TargetingBoard};
use census::Census;

/// Whether the fleet is so small that its odds are exact from the first shot on.
pub(crate) fn is_always_exact(rules: Rules) -> bool {
    rules.classes().len() <= census::MOST_SHIPS
}

/// The odds are exact while at most two ships are afloat, and otherwise an estimate.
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

    /// How many fleets fit, if they can be listed.
    pub(crate) fn fleets(&self) -> Option<usize> {
        self.census.as_ref().map(|census| census.layouts.len())
    }

    /// The chance that each cell would be a new hit, by `Cell::index`.
    pub(crate) fn by_cell(&self) -> Vec<f32> {
        self.by_cell_counting(&|_| true)
    }

    /// Like `by_cell`, but counts only the ships that have been hit already.
    pub(crate) fn by_cell_of_damaged_ships(&self) -> Vec<f32> {
        self.by_cell_counting(&|ship| ship.intersects(self.struck))
    }

    /// Like `by_cell`, but counts only the ships that have not been hit yet.
    pub(crate) fn by_cell_of_unfound_ships(&self) -> Vec<f32> {
        self.by_cell_counting(&|ship| !ship.intersects(self.struck))
    }

    /// `counts` is given the cells of each berth, and says whether to count that berth.
    fn by_cell_counting(&self, counts: &dyn Fn(CellSet) -> bool) -> Vec<f32> {
        let mut chances = vec![0.0; Cell::COUNT];
        for (berth, &chance) in self.berths.all.iter().zip(&self.by_berth) {
            if chance > 0.0 && counts(berth.ship.cells()) {
                for cell in &berth.cells {
                    chances[cell.index()] += chance;
                }
            }
        }
        for cell in self.struck.iter() {
            chances[cell.index()] = 0.0;
        }
        chances
    }

    pub(crate) fn of_shot(&self, aim: Cell) -> ShotOdds {
        if let Some(census) = &self.census {
            return census.odds_of_shot(aim);
        }
        let rules = self.berths.rules;
        let new_cells = rules.blast_cells(aim) - self.struck;
        let struck_after_shot = self.struck | new_cells;
        let hits = |ship: CellSet| ship.intersects(new_cells);
        let sinks = |ship: CellSet| hits(ship) && (ship - struck_after_shot).is_empty();
        match rules.blast_shape() {
            // One cell holds one ship at most, so the ships' chances add up.
            BlastShape::OneCell => ShotOdds {
                of_hitting: self.by_cell_counting(&hits)[aim.index()],
                of_sinking: self.by_cell_counting(&sinks)[aim.index()],
            },
            BlastShape::ThreeByThree => ShotOdds {
                of_hitting: self.of_any_ship(&hits),
                of_sinking: self.of_any_ship(&sinks),
            },
        }
    }

    /// The chance that some ship lies in a berth that `counts`, if the ships lay independently.
    fn of_any_ship(&self, counts: &dyn Fn(CellSet) -> bool) -> f32 {
        let mut of_none = 1.0;
        for class in self.berths.rules.classes() {
            let berths = self.berths.of_ship(class.kind);
            let counted = berths.filter(|&berth| counts(self.berths.all[berth].ship.cells()));
            of_none *= 1.0 - counted.map(|berth| self.by_berth[berth]).sum::<f32>();
        }
        1.0 - of_none
    }
}

/// The chances that one shot hits any ship, and that it sinks any.
#[derive(Clone, Copy)]
pub(crate) struct ShotOdds {
    pub(crate) of_hitting: f32,
    pub(crate) of_sinking: f32,
}
