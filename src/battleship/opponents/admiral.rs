//! Admiral weighs every fleet that fits its targeting board, and plays its likeliest shots out to
//! the end.

use super::habits;
use crate::battleship::odds::{Berths, Odds, Prior, Search};
use crate::battleship::rules::Symmetry;
use crate::battleship::rules::{Cell, Depth, Fleet, Rules, TargetingBoard};

/// Surface shots for Battleship+, until one hits. Looking ahead from so many fleets takes too long.
const OPENING: [(u8, u8); 8] = [(7, 7), (4, 4), (2, 7), (7, 2), (5, 9), (9, 5), (2, 2), (9, 9)];
/// Fleets played out for a move. Twice as many gain nothing, and a move must fit in a frame.
const EFFORT: usize = 24_000;

pub(super) struct Admiral {
    symmetry: Symmetry,
    /// As seen in `symmetry`. `None` until the player shows a habit.
    learned: Option<Prior>,
}

impl Admiral {
    pub(super) fn new(rules: Rules, earlier: &[Fleet], seed: u64) -> Self {
        let (symmetry, berths) = (Symmetry::new(seed), Berths::of(rules));
        let numbers = |fleet: &Fleet| {
            let ships = fleet.ships().iter();
            ships.filter_map(|ship| berths.number(&symmetry.ship(rules, ship)?)).collect()
        };
        let fleets: Vec<_> =
            earlier.iter().filter(|fleet| fleet.rules() == rules).map(numbers).collect();
        Self { symmetry, learned: habits::learn(rules, &fleets) }
    }

    pub(super) fn has_habit(&self) -> bool {
        self.learned.is_some()
    }

    pub(super) fn aim(&self, board: &TargetingBoard) -> Option<Cell> {
        let board = &self.symmetry.board(board);
        let search = |prior| Search::new(board, &Odds::new(board, prior), EFFORT).best_aim();
        let uniform = Prior::uniform(board.rules());
        let aim = match &self.learned {
            Some(prior) => search(prior),
            None => opening(board).or_else(|| search(&uniform)),
        };
        Some(self.symmetry.undone().cell(aim?))
    }
}

fn opening(board: &TargetingBoard) -> Option<Cell> {
    let &(row, column) = OPENING.get(board.shots().len())?;
    let aim = Cell::new(row, column, Depth::Surface)?;
    let applies = board.rules() == Rules::Plus && board.hits().is_empty();
    (applies && board.check(aim).is_ok()).then_some(aim)
}
