//! Aims by listing every fleet that fits the targeting board, and simulating the likeliest shots to
//! the end of the game. Admiral aims like this.

use super::{SearchPlan, Tactics, Thought, habits};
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
    /// With neither a plan nor a habit, it assumes a random fleet.
    plan: Option<SearchPlan>,
}

impl OddsShooter {
    pub(super) fn new(
        rules: Rules,
        earlier: &[Fleet],
        seed: u64,
        plan: Option<SearchPlan>,
    ) -> Self {
        let symmetry = Symmetry::new(seed);
        let berths_of = |fleet: &Fleet| {
            fleet.ships().iter().filter_map(|ship| turned_berth(symmetry, rules, ship)).collect()
        };
        let fleets: Vec<_> =
            earlier.iter().filter(|fleet| fleet.rules() == rules).map(berths_of).collect();
        let learn = || habits::learn(rules, &fleets, &usual_liking(rules, plan.is_some()));
        let liking = if fleets.is_empty() { None } else { learn() };
        Self { symmetry, liking, plan }
    }

    pub(super) fn has_found_habit(&self) -> bool {
        self.liking.is_some()
    }

    /// What the habit alone would make it expect.
    pub(super) fn habit(&self, rules: Rules) -> Option<Prior> {
        Some(Prior::new(rules, &self.unturned_liking(rules)?))
    }

    /// Returns `None` if it expects a random fleet.
    pub(super) fn expectation(&self, rules: Rules) -> Option<Prior> {
        self.prior(rules, self.unturned_liking(rules).as_deref())
    }

    pub(super) fn think(&self, board: &TargetingBoard) -> Thought {
        let board = &self.symmetry.board(board);
        let rules = board.rules();
        if let Some(aim) = self.opening_aim(board) {
            return Thought::Decided(Some(self.symmetry.inverse().cell(aim)));
        }
        let prior =
            self.prior(rules, self.liking.as_deref()).unwrap_or_else(|| Prior::uniform(rules));
        Thought::searching(board.clone(), Odds::new(board, &prior), self.symmetry)
    }

    /// A formation is the same however the board is turned, so only `liking` depends on that.
    fn prior(&self, rules: Rules, liking: Option<&[f32]>) -> Option<Prior> {
        let doublings = self.plan.as_ref().map(|plan| plan.doublings.clone());
        match (liking, doublings) {
            (Some(liking), Some(doublings)) => {
                Some(Prior::with_formations(rules, liking, doublings))
            }
            (Some(liking), None) => Some(Prior::new(rules, liking)),
            (None, Some(doublings)) => Some(Prior::by_formation(rules, doublings)),
            (None, None) => None,
        }
    }

    /// Returns `liking` for the board as the player sees it.
    fn unturned_liking(&self, rules: Rules) -> Option<Vec<f32>> {
        let liking = self.liking.as_ref()?;
        let images = Berths::of(rules).images(self.symmetry);
        images.into_iter().map(|turned| liking.get(turned).copied()).collect()
    }

    /// Returns `None` once the opening is over, or if it has found a habit, which a stored opening would ignore.
    fn opening_aim(&self, board: &TargetingBoard) -> Option<Cell> {
        if self.has_found_habit() || !board.hits().is_empty() {
            return None;
        }
        let shot = board.shots().len();
        let aim = match &self.plan {
            Some(plan) => *plan.opening.get(shot)?,
            None => usual_opening_aim(board.rules(), shot)?,
        };
        board.check(aim).is_ok().then_some(aim)
    }
}

/// A plan already allows for a player who hides well. To learn that as a habit would count it twice.
fn usual_liking(rules: Rules, has_plan: bool) -> Vec<f32> {
    if has_plan && let Some(tactics) = Tactics::of(rules) {
        Odds::new(&TargetingBoard::new(rules), &tactics.hiding_odds()).by_berth().to_vec()
    } else {
        vec![1.0; Berths::of(rules).all.len()]
    }
}

/// The number of the berth that `ship` has on the transformed board.
fn turned_berth(symmetry: Symmetry, rules: Rules, ship: &Ship) -> Option<usize> {
    Berths::of(rules).number(&symmetry.ship(rules, ship)?)
}

/// This opening is for a random fleet. There is none under rules that it does not suit.
fn usual_opening_aim(rules: Rules, shot: usize) -> Option<Cell> {
    if !suits_opening(rules) {
        return None;
    }
    let opening: &[_] = if rules.tells_range() { &SONAR_OPENING } else { &OPENING };
    let &(row, column) = opening.get(shot)?;
    Cell::new(row, column, Depth::Surface)
}

/// The opening spaces wide blasts over the surface, to find a ship that cannot dive. It is needed
/// only where the first move would look ahead from every fleet, which takes too long.
fn suits_opening(rules: Rules) -> bool {
    rules.blast_shape() == BlastShape::ThreeByThree
        && rules.classes().iter().any(|class| !class.can_dive())
        && is_always_exact(rules)
}
