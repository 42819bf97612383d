//! Whole numbers of fleets, each taken as equally likely.

use super::census::Census;
use super::{Berths, Prior};
use crate::battleship::rules::{Cell, TargetingBoard};

pub(crate) struct FleetCount(Census);

impl FleetCount {
    /// `None` when there are too many fleets to list.
    pub(crate) fn of(board: &TargetingBoard) -> Option<Self> {
        let berths = Berths::of(board.rules());
        Census::take(berths, &berths.fits(board), &Prior::uniform(board.rules())).map(Self)
    }

    /// The ways in which the ships afloat could lie.
    pub(crate) fn fleets(&self) -> usize {
        self.0.cases.len()
    }

    /// In how many of those a shot hits a ship, and in how many it sinks one.
    pub(crate) fn hit_and_sunk(&self, aim: Cell) -> (usize, usize) {
        let (hit, sunk) = self.0.weights_hit_and_sunk(aim);
        (hit as usize, sunk as usize)
    }
}

/// For each of `Berths::aims`, how many of the fleets that fit it would hit, and how many of
/// their cells. `None` when there are too many fleets to list.
pub(crate) fn count_hits(board: &TargetingBoard) -> Option<Vec<(u64, u64)>> {
    Some(FleetCount::of(board)?.0.count_hits())
}
