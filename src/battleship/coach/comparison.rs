//! A shot's chances beside the best shot's, in per cent.

use super::Grade;
use super::knowledge::{CLEARLY, Knowledge, Prospect};
use crate::battleship::rules::Cell;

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
        let (ours, theirs) =
            if is_about_sinking { (taken.sinks, best.sinks) } else { (taken.hits, best.hits) };
        // A slight gap explains a small cost, but not a large one.
        let slack = if grade.is_poor() { SLIGHTLY.min(ours / 10) } else { 0 };
        if theirs <= ours + slack {
            Comparison::AsLikely { chance: taken.hits, merit: merit(taken, &best) }
        } else if is_about_sinking {
            Comparison::LessLikelyToSink { taken: ours, best: theirs }
        } else {
            Comparison::LessLikelyToHit { taken: ours, best: theirs }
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
