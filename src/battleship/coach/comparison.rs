//! Compares a shot's chances with the best shot's, in per cent.

use super::Grade;
use super::knowledge::{CLEAR_GAP, Knowledge, Prospect};
use crate::battleship::rules::Cell;

/// A difference in chance, in percentage points, that is too small to explain a poor shot.
const SLIGHT_GAP: u8 = 2;

/// How the player's shot compares with the best one. Every number is a chance in per cent: `taken`
/// is that of the shot that was fired, and `best` that of the best shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    NoneBetter { chance: u8 },
    LessLikelyToHit { taken: u8, best: u8 },
    LessLikelyToSink { taken: u8, best: u8 },
    AsLikely { chance: u8, merit: Merit },
}

/// Why the best shot is better than one that is about as likely to hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merit {
    SearchesMoreWater,
    SearchesForAnotherShip,
    GainsMoreLater,
    LeavesEasierWater,
}

impl Knowledge<'_> {
    pub(super) fn compare(&self, grade: Grade, fired: &Prospect, best: Cell) -> Comparison {
        if grade == Grade::Best {
            return Comparison::NoneBetter { chance: fired.hit_chance };
        }
        let best = self.prospect(best);
        let is_about_sinking = best.sink_chance > fired.sink_chance + SLIGHT_GAP
            && best.hit_chance < fired.hit_chance + CLEAR_GAP;
        let chance =
            |shot: &Prospect| if is_about_sinking { shot.sink_chance } else { shot.hit_chance };
        let fired_chance = chance(fired);
        let best_chance = chance(&best);
        // A slight gap explains a small cost, but not a large one.
        let slack = if grade.is_poor() { SLIGHT_GAP.min(fired_chance / 10) } else { 0 };
        if best_chance <= fired_chance + slack {
            Comparison::AsLikely { chance: fired.hit_chance, merit: merit(fired, &best) }
        } else if is_about_sinking {
            Comparison::LessLikelyToSink { taken: fired_chance, best: best_chance }
        } else {
            Comparison::LessLikelyToHit { taken: fired_chance, best: best_chance }
        }
    }
}

fn merit(fired: &Prospect, best: &Prospect) -> Merit {
    if best.damaged_ship_chance > 0 && best.useful_cells.len() > fired.useful_cells.len() {
        Merit::SearchesMoreWater
    } else if fired.damaged_ship_chance > 0 && best.damaged_ship_chance == 0 {
        Merit::SearchesForAnotherShip
    } else if fired.damaged_ship_chance > 0 {
        Merit::GainsMoreLater
    } else {
        Merit::LeavesEasierWater
    }
}
