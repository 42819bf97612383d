//! Hints and reviews. The coach judges a shot by what the shooter knew, never by how it turned out.
//!
//! | To learn | Read |
//! |---|---|
//! | What one shot cost | `judge`, and `review` for all of a seat's shots |
//! | Why it was good or poor | `knowledge`, then `strengths` and `faults` |
//! | How well a player aims, over many games | `rating` |
//! | What decided a game | `weighing`, which draws on `side`, `delays` and `shooter` |
//!
//! A `hider` is the computer opponent that placed the fleet being fired at. It is `None` if a
//! person placed the fleet and in a daily hunt, and every fleet then counts as equally likely.

mod board_summary;
mod clear_mistake;
mod comparison;
mod costly_shot;
mod decider;
mod delays;
mod faults;
mod game_review;
mod hiding;
mod hunt_score;
mod judge;
mod knowledge;
mod memory;
mod picture;
pub(crate) mod rating;
mod reason;
mod review;
mod shooter;
mod side;
mod strengths;
mod summary;
mod takeaway;
#[cfg(test)]
mod tests;
mod weighing;

pub(crate) use board_summary::BoardSummary;
pub(crate) use clear_mistake::has_clear_mistake;
pub(crate) use comparison::{Comparison, Merit};
pub(crate) use costly_shot::{BestShot, CostlyShot, TrialOutcome};
pub(crate) use decider::Decider;
pub(crate) use game_review::{Foreknowledge, GameReview, HidingNote};
pub(crate) use hiding::{Hiding, HidingQuality, judge_hiding};
pub(crate) use hunt_score::HuntScore;
pub(crate) use knowledge::Knowledge;
pub(crate) use memory::Repeat;
pub(crate) use picture::{Highlight, Picture};
pub(crate) use reason::{Argument, Fault, Reason, Strength};
pub(crate) use review::{Grade, Review, Verdict};
pub(crate) use summary::Summary;
pub(crate) use takeaway::{Factor, GameResult, LuckSign, Takeaway, Weakness};

use crate::battleship::odds::{Prior, Search};
use crate::battleship::opponents::Hider;
use crate::battleship::rules::{Cell, CellSet, Rules, TargetingBoard};

/// A number of shots, in hundredths.
pub(crate) type Hundredths = i32;

pub(crate) const ONE_SHOT: Hundredths = 100;

/// How many fleets are simulated to judge one shot. That is enough to try two aims at the opening,
/// and eight in most later positions. `bench/speed review` measures the time.
const EFFORT: usize = 100_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) aim: Cell,
    /// The chance of a hit, in per cent.
    pub(crate) chance: u8,
    pub(crate) reason: Option<Reason>,
    by_cell: Vec<u8>,
}

impl Hint {
    /// The chance, in per cent, that `cell` would be a new hit. It is 0 only if that is impossible.
    pub(crate) fn chance_at(&self, cell: Cell) -> u8 {
        self.by_cell[cell.index()]
    }

    /// The cells on which a shot could not be a new hit.
    pub(crate) fn empty_cells(&self, rules: Rules) -> CellSet {
        rules.cells().filter(|&cell| self.chance_at(cell) == 0).collect()
    }
}

/// Returns `None` once the fleet is sunk.
pub(crate) fn hint(board: &TargetingBoard, hider: Option<Hider>) -> Option<Hint> {
    let known = Knowledge::new(board, hider);
    let aim = Search::new(board, &known.odds, EFFORT).best_aim()?;
    let by_cell = known.odds.by_cell().into_iter().map(per_cent).collect();
    let chance = per_cent(known.odds.of_shot(aim).of_hitting);
    Some(Hint { aim, chance, reason: known.reason_for(aim), by_cell })
}

/// Where the coach expects the fleet before the first shot.
pub(super) fn prior(rules: Rules, hider: Option<Hider>) -> Prior {
    hider.map_or_else(|| Prior::uniform(rules), |hider| hider.odds(rules))
}

/// Converts a chance to per cent. Only an impossible event gives 0, and only a certain one 100.
fn per_cent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        // A sum of floats that should be 1 can be slightly less.
        0.999_99.. => 100,
        _ => ((chance * 100.0 + 0.5) as u8).clamp(1, 99),
    }
}
