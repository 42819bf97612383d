//! Compares a shot's chances with the best shot's, in per cent.

use super::Grade;
use super::knowledge::{CLEARLY, Knowledge, Prospect};
use crate::battleship::rules::Cell;

/// A gap in chances, in per cent, that is too small to explain a poor shot.
const SLIGHTLY: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Comparison {
    NoneBetter { chance: u8 },
    LessLikelyToHit { taken: u8, best: u8 },
    LessLikelyToSink { taken: u8, best: u8 },
    AsLikely { chance: u8, merit: Merit },
}

/// What the best shot has over one that is about as likely to hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merit {
    SearchesMoreWater,
    SearchesForAnotherShip,
    GainsMoreLater,
    LeavesEasierWater,
}

impl Knowledge<'_> {
    pub(super) fn compare(&self, grade: Grade, taken: &Prospect, best: Cell) -> Comparison {
        if grade == Grade::Best {
            return Comparison::NoneBetter { chance: taken.hits };
        }
        let best = self.prospect(best);
        let is_about_sinking =
            best.sinks > taken.sinks + SLIGHTLY && best.hits < taken.hits + CLEARLY;
        let chance = |shot: &Prospect| if is_about_sinking { shot.sinks } else { shot.hits };
        let of_taken = chance(taken);
        let of_best = chance(&best);
        // A slight gap explains a small cost, but not a large one.
        let slack = if grade.is_poor() { SLIGHTLY.min(of_taken / 10) } else { 0 };
        if of_best <= of_taken + slack {
            Comparison::AsLikely { chance: taken.hits, merit: merit(taken, &best) }
        } else if is_about_sinking {
            Comparison::LessLikelyToSink { taken: of_taken, best: of_best }
        } else {
            Comparison::LessLikelyToHit { taken: of_taken, best: of_best }
        }
    }
}

fn merit(taken: &Prospect, best: &Prospect) -> Merit {
    if best.follows_up > 0 && best.live.len() > taken.live.len() {
        Merit::SearchesMoreWater
    } else if taken.follows_up > 0 && best.follows_up == 0 {
        Merit::SearchesForAnotherShip
    } else if taken.follows_up > 0 {
        Merit::GainsMoreLater
    } else {
        Merit::LeavesEasierWater
    }
}
