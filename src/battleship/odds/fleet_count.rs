//! Counts the fleets that fit a targeting board in whole numbers, each taken as equally likely.

use super::census::{Census, Hits};
use super::{Berths, Prior};
use crate::battleship::rules::{Cell, TargetingBoard};

pub(crate) struct FleetCount {
    census: Census,
}

impl FleetCount {
    /// Returns `None` when there are too many fleets to list.
    pub(crate) fn of(board: &TargetingBoard) -> Option<Self> {
        let berths = Berths::of(board.rules());
        let census = Census::take(berths, &berths.fits(board), &Prior::uniform(board.rules()))?;
        Some(Self { census })
    }

    /// In how many ways the ships afloat could lie.
    pub(crate) fn fleets(&self) -> usize {
        self.census.layouts.len()
    }

    /// In how many of the fleets a shot at `aim` hits a ship.
    pub(crate) fn hit_by(&self, aim: Cell) -> usize {
        self.census.weigh_shot(aim).hitting as usize
    }

    /// In how many of the fleets a shot at `aim` sinks a ship.
    pub(crate) fn with_ship_sunk_by(&self, aim: Cell) -> usize {
        self.census.weigh_shot(aim).sinking as usize
    }

    /// In how many of the fleets the likeliest shot hits a ship.
    pub(crate) fn hit_by_likeliest_shot(&self) -> usize {
        self.hits_by_aim().iter().map(|hits| hits.layouts as usize).max().unwrap_or(0)
    }

    /// Returns what each of `Berths::aims` would hit.
    pub(super) fn hits_by_aim(&self) -> Vec<Hits> {
        self.census.count_hits()
    }
}
