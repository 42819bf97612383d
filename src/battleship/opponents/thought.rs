//! An opponent's choice of a shot, which may take several steps. A page can draw between them.

use crate::battleship::odds::{Odds, Search};
use crate::battleship::rules::{Cell, Symmetry, TargetingBoard};

/// How many fleets are simulated for one move. Doubling it does not improve play.
const EFFORT: usize = 24_000;
/// The last step also plays and saves the move, so it simulates only this many fleets. A fleet
/// takes longest in Sonar, and before the browser has optimised the code.
const EFFORT_OF_ONE_STEP: usize = 400;
/// With more fleets than this, choosing the aims to simulate is a step of its own.
const FEW_FLEETS: usize = 50;

pub(crate) enum Thought {
    Decided(Option<Cell>),
    Searching(Box<Searching>),
}

pub(crate) struct Searching {
    /// The board has been transformed by `symmetry`, and the aim is transformed back.
    board: TargetingBoard,
    odds: Odds,
    symmetry: Symmetry,
    search: Option<Search>,
}

impl Thought {
    pub(super) fn searching(board: TargetingBoard, odds: Odds, symmetry: Symmetry) -> Self {
        Self::Searching(Box::new(Searching { board, odds, symmetry, search: None }))
    }

    /// Whether `aim` would take longer than a `step`.
    pub(crate) fn has_much_left(&self) -> bool {
        let Self::Searching(searching) = self else { return false };
        match &searching.search {
            Some(search) => search.effort_left() > EFFORT_OF_ONE_STEP,
            None => searching.odds.fleets().is_some_and(|fleets| fleets > FEW_FLEETS),
        }
    }

    pub(crate) fn step(&mut self) {
        let Self::Searching(searching) = self else { return };
        match &mut searching.search {
            Some(search) => search.step(),
            None => searching.search = Some(Search::new(&searching.board, &searching.odds, EFFORT)),
        }
    }

    /// Finishes the thought. The aim does not depend on how many steps came first.
    pub(crate) fn aim(self) -> Option<Cell> {
        match self {
            Self::Decided(aim) => aim,
            Self::Searching(searching) => {
                let Searching { board, odds, symmetry, search } = *searching;
                let search = search.unwrap_or_else(|| Search::new(&board, &odds, EFFORT));
                Some(symmetry.inverse().cell(search.best_aim()?))
            }
        }
    }
}
