//! An opponent's choice of a shot, which may take several steps. A page can draw between them.

use crate::battleship::odds::Search;
use crate::battleship::rules::{Cell, Symmetry};

/// Simulating this many fleets takes a few milliseconds, even before the browser has optimised
/// the code.
const EFFORT_OF_ONE_STEP: usize = 3000;

pub(crate) enum Thought {
    Decided(Option<Cell>),
    /// The search runs on the board transformed by this symmetry.
    Searching(Search, Symmetry),
}

impl Thought {
    /// Whether `aim` would take longer than a `step`.
    pub(crate) fn has_much_left(&self) -> bool {
        matches!(self, Self::Searching(search, _) if search.effort_left() > EFFORT_OF_ONE_STEP)
    }

    pub(crate) fn step(&mut self) {
        if let Self::Searching(search, _) = self {
            search.step();
        }
    }

    /// Finishes the thought. The aim does not depend on how many steps came first.
    pub(crate) fn aim(self) -> Option<Cell> {
        match self {
            Self::Decided(aim) => aim,
            Self::Searching(search, symmetry) => Some(symmetry.inverse().cell(search.best_aim()?)),
        }
    }
}
