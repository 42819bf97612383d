//! Aims by listing every fleet that fits the targeting board, and simulating the likeliest shots to
//! the end of the game. Admiral aims like this.

use super::{Thought, habits};
use crate::battleship::odds::{Berths, Odds, Prior, is_always_exact};
use crate::battleship::rules::{
    BlastShape, Cell, Depth, Fleet, Rules, Ship, Symmetry, TargetingBoard,
};

/// The rows and columns of the surface shots that it opens with, until one hits.
const OPENING: [(u8, u8); 8] = [(7, 7), (4, 4), (2, 7), (7, 2), (5, 9), (9, 5), (2, 2), (9, 9)];
/// With ranges, the first report already decides the second shot.
const SONAR_OPENING: [(u8, u8); 1] = [(5, 5)];

pub(super) struct OddsShooter {
    /// The search runs on the board transformed by this symmetry, and the aim is transformed back.
    symmetry: Symmetry,
    /// The player's relative preference for each berth of the transformed board. It is `None` until
    /// a habit has been found.
    liking: Option<Vec<f32>>,
}

impl OddsShooter {
    pub(super) fn new(rules: Rules, earlier: &[Fleet], seed: u64) -> Self {
        let symmetry = Symmetry::new(seed);
        let berths_of = |fleet: &Fleet| {
            fleet.ships().iter().filter_map(|ship| turned_berth(symmetry, rules, ship)).collect()
        };
        let fleets: Vec<_> =
            earlier.iter().filter(|fleet| fleet.rules() == rules).map(berths_of).collect();
        Self { symmetry, liking: habits::learn(rules, &fleets) }
    }

    pub(super) fn has_found_habit(&self) -> bool {
        self.liking.is_some()
    }

    /// Returns the learned prior, transformed back to the board as the player sees it.
    pub(super) fn expectation(&self, rules: Rules) -> Option<Prior> {
        let turned_liking = self.liking.as_ref()?;
        let mut liking = Vec::new();
        for berth in &Berths::of(rules).all {
            let turned = turned_berth(self.symmetry, rules, &berth.ship)?;
            liking.push(*turned_liking.get(turned)?);
        }
        Some(Prior::new(rules, &liking))
    }

    pub(super) fn think(&self, board: &TargetingBoard) -> Thought {
        let board = &self.symmetry.board(board);
        let prior = match (&self.liking, opening_aim(board)) {
            (Some(liking), _) => Prior::new(board.rules(), liking),
            (None, Some(aim)) => return Thought::Decided(Some(self.symmetry.inverse().cell(aim))),
            (None, None) => Prior::uniform(board.rules()),
        };
        Thought::searching(board.clone(), Odds::new(board, &prior), self.symmetry)
    }
}

/// The number of the berth that `ship` has on the transformed board.
fn turned_berth(symmetry: Symmetry, rules: Rules, ship: &Ship) -> Option<usize> {
    Berths::of(rules).number(&symmetry.ship(rules, ship)?)
}

/// Returns `None` once the opening is over, and under rules that it does not suit.
fn opening_aim(board: &TargetingBoard) -> Option<Cell> {
    if !suits_opening(board.rules()) || !board.hits().is_empty() {
        return None;
    }
    let opening: &[_] = if board.rules().tells_range() { &SONAR_OPENING } else { &OPENING };
    let &(row, column) = opening.get(board.shots().len())?;
    let aim = Cell::new(row, column, Depth::Surface)?;
    board.check(aim).is_ok().then_some(aim)
}

/// The opening spaces wide blasts over the surface, to find a ship that cannot dive. It is needed
/// only where the first move would look ahead from every fleet, which takes too long.
fn suits_opening(rules: Rules) -> bool {
    rules.blast_shape() == BlastShape::ThreeByThree
        && rules.classes().iter().any(|class| !class.can_dive())
        && is_always_exact(rules)
}
