//! What the coach says of one shot. The board shows the position, so the words are in the
//! present tense.

use super::ONE_SHOT;
use crate::battleship::coach::{
    Argument, Comparison, Fault, Grade, Merit, Reason, Strength, Verdict,
};
use crate::battleship::rules::{Cell, Rules};
use crate::notation::write_position;
use crate::text::{Wording, sentences, t};

impl Wording for Grade {
    fn words(&self) -> String {
        match self {
            Self::Best => t!("grade-best"),
            Self::Good => t!("grade-good"),
            Self::Inaccuracy => t!("grade-inaccuracy"),
            Self::Mistake => t!("grade-mistake"),
            Self::Blunder => t!("grade-blunder"),
        }
    }
}

pub(crate) fn hint(rules: Rules, aim: Cell, chance: u8, reason: Option<Reason>) -> String {
    let advice = t!("hint", position = write_position(rules, aim), chance = chance);
    match reason {
        Some(reason) => sentences([advice, reason.words()]),
        None => advice,
    }
}

/// Says how much of a shot was wasted, and why.
pub(crate) fn explanation(rules: Rules, verdict: &Verdict) -> String {
    let reason = reason(rules, verdict);
    if verdict.grade == Grade::Best {
        return reason;
    }
    let best = write_position(rules, verdict.best);
    let cost = if verdict.cost >= ONE_SHOT {
        t!("review-cost-whole", best = best)
    } else {
        // A cost is in hundredths of a shot, so it is already a percentage.
        t!("review-cost", wasted = verdict.cost, best = best)
    };
    sentences([cost, reason])
}

/// Says why a shot got its grade.
pub(crate) fn reason(rules: Rules, verdict: &Verdict) -> String {
    let compared = compare_with_best(verdict.comparison, write_position(rules, verdict.best));
    match verdict.reason {
        // A shot that is sure to sink a ship needs no comparison.
        Some(reason) if reason.point == Argument::For(Strength::SureToSink) => reason.words(),
        Some(reason) => sentences([reason.words(), compared]),
        None => compared,
    }
}

/// `best` is the position of the best shot, as the player reads it.
fn compare_with_best(comparison: Comparison, best: String) -> String {
    match comparison {
        Comparison::NoneBetter { chance: 100 } => t!("compare-sure"),
        Comparison::NoneBetter { chance } => t!("compare-none-better", chance = chance),
        Comparison::LessLikelyToHit { taken: chance, best: best_chance } => {
            t!("compare-hit", chance = chance, best_chance = best_chance, best = best)
        }
        Comparison::LessLikelyToSink { taken: chance, best: best_chance } => {
            t!("compare-sink", chance = chance, best_chance = best_chance, best = best)
        }
        Comparison::AsLikely { chance, merit } => match merit {
            Merit::SearchesMoreWater => t!("merit-more-water", chance = chance, best = best),
            Merit::SearchesForAnotherShip => t!("merit-another-ship", chance = chance, best = best),
            Merit::GainsMoreLater => t!("merit-later", chance = chance, best = best),
            Merit::LeavesEasierWater => t!("merit-easier-water", chance = chance, best = best),
        },
    }
}

impl Wording for Reason {
    fn words(&self) -> String {
        match self.point {
            Argument::For(strength) => strength.words(),
            Argument::Against(fault) => fault.words(),
        }
    }
}

impl Wording for Strength {
    fn words(&self) -> String {
        match *self {
            Self::SureToSink => t!("strength-sink"),
            Self::FollowsDamagedShip => t!("strength-damaged-ship"),
            Self::SearchesRing { shot } => t!("strength-ring", number = shot + 1),
            Self::CoversMostPlaces => t!("strength-most-places"),
            Self::SearchesBorder => t!("strength-border"),
            Self::SearchesLikelierDepth { depth, chance } => {
                t!("strength-depth", depth = depth.number(), chance = chance)
            }
            Self::KeepsToPattern { smallest } => {
                t!("strength-pattern", ship = smallest.kind.words())
            }
            Self::WastesNothing => t!("strength-no-waste"),
        }
    }
}

impl Wording for Fault {
    fn words(&self) -> String {
        let in_words = |number: usize| t!("small-number", number = number);
        match *self {
            Self::DivedWithOnlyCarrierLeft => t!("fault-only-carrier"),
            Self::DivedBeforeFindingCarrier => t!("fault-carrier-unfound"),
            Self::StayedOnSurface { subsea_chance } => {
                t!("fault-only-submarine", chance = subsea_chance)
            }
            Self::IgnoredDamagedShip => t!("fault-damaged-ship"),
            Self::WrongDirection => t!("fault-direction"),
            Self::GapTooSmall => t!("fault-gap"),
            Self::InsideRing { shot } => t!("fault-inside-ring", number = shot + 1),
            Self::MissedRing { shot } => t!("fault-missed-ring", number = shot + 1),
            Self::NoShipCouldBeThere => t!("fault-no-ship"),
            Self::StruckOldCells { blast, old } => {
                t!("fault-old-cells", blast = in_words(blast), old = in_words(old))
            }
            Self::CutByEdge { blast } => t!("fault-edge", blast = in_words(blast)),
            Self::FewUsefulCells { blast, useful } => {
                t!("fault-few-cells", blast = in_words(blast), useful = in_words(useful))
            }
            Self::TestedFewPlaces { taken: places, best: best_places } => {
                t!("fault-few-places", places = places, best_places = best_places)
            }
            Self::IgnoredBorder => t!("fault-border"),
            Self::OffPattern { smallest } => t!("fault-pattern", ship = smallest.kind.words()),
        }
    }
}
