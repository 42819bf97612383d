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
    /// The player's liking for each berth, as seen in `symmetry`. `None` until they show a habit.
    learned: Option<Vec<f32>>,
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

    /// What it has learnt, on the board as the player sees it.
    pub(super) fn expectation(&self, rules: Rules) -> Option<Prior> {
        let (learned, berths) = (self.learned.as_ref()?, Berths::of(rules));
        let liking = |ship| learned.get(berths.number(&self.symmetry.ship(rules, ship)?)?).copied();
        let likings: Option<Vec<f32>> =
            berths.all.iter().map(|berth| liking(&berth.ship)).collect();
        Some(Prior::new(rules, &likings?))
    }

    pub(super) fn aim(&self, board: &TargetingBoard) -> Option<Cell> {
        let board = &self.symmetry.board(board);
        let search = |prior| Search::new(board, &Odds::new(board, &prior), EFFORT).best_aim();
        let aim = match &self.learned {
            Some(liking) => search(Prior::new(board.rules(), liking)),
            None => opening(board).or_else(|| search(Prior::uniform(board.rules()))),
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
