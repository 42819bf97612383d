//! What the coach says of a shot, a board, a fleet and a hunt.

use super::joining::list_of_positions;
use super::numbers::tenths;
use super::{Wording, list, sentences, t};
use crate::battleship::coach::{
    BoardSummary, Comparison, Fault, Grade, Hiding, HidingQuality, HuntScore, Merit, Praise,
    Reason, Verdict,
};
use crate::battleship::rules::{Cell, Rules};
use crate::notation::write_position;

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

pub(crate) fn reason(rules: Rules, verdict: &Verdict) -> String {
    match verdict.reason {
        Reason::Praise(Praise::SureToSinkLastShip) => t!("praise-last-ship"),
        Reason::Praise(Praise::SureToSink) => t!("praise-sink"),
        Reason::Praise(Praise::SureToHit) => t!("praise-hit"),
        Reason::Praise(Praise::NoneBetter { chance }) => t!("praise-none-better", chance = chance),
        Reason::Criticism(fault, compared) => {
            let compared = comparison(compared, write_position(rules, verdict.best));
            sentences(fault.iter().map(Fault::words).chain([compared]))
        }
    }
}

/// `there` is the position of the best shot.
fn comparison(comparison: Comparison, there: String) -> String {
    match comparison {
        Comparison::LessLikelyToHit { taken, best } => {
            t!("compare-hit", taken = taken, best = best, there = there)
        }
        Comparison::LessLikelyToSink { taken, best } => {
            t!("compare-sink", taken = taken, best = best, there = there)
        }
        Comparison::AsLikely { chance, merit } => match merit {
            Merit::SearchesMoreWater => t!("merit-more-water", chance = chance, there = there),
            Merit::SearchesForAnotherShip => {
                t!("merit-another-ship", chance = chance, there = there)
            }
            Merit::GainsMoreLater => t!("merit-later", chance = chance, there = there),
            Merit::LeavesEasierWater => t!("merit-easier-water", chance = chance, there = there),
        },
    }
}

impl Wording for Fault {
    fn words(&self) -> String {
        let spelt = |number: usize| t!("small-number", number = number);
        match *self {
            Self::DivedWithOnlyCarrierLeft => t!("fault-only-carrier"),
            Self::DivedBeforeFindingCarrier => t!("fault-carrier-unfound"),
            Self::StayedOnSurface { subsea_chance } => {
                t!("fault-only-submarine", chance = subsea_chance)
            }
            Self::IgnoredDamagedShip => t!("fault-damaged-ship"),
            Self::WrongDirection => t!("fault-direction"),
            Self::NoShipCouldBeThere => t!("fault-no-ship"),
            Self::StruckOldCells { blast, old } => {
                t!("fault-old-cells", blast = spelt(blast), old = spelt(old))
            }
            Self::CutByEdge { blast } => t!("fault-edge", blast = spelt(blast)),
            Self::FewUsefulCells { blast, useful } => {
                t!("fault-few-cells", blast = spelt(blast), useful = spelt(useful))
            }
            Self::TestedFewPlaces { taken, best } => {
                t!("fault-few-places", taken = taken, best = best)
            }
            Self::IgnoredBorder => t!("fault-border"),
            Self::OffPattern { smallest } => {
                t!("fault-pattern", length = smallest.length, ship = smallest.kind.words())
            }
        }
    }
}

impl Wording for Hiding {
    fn words(&self) -> String {
        let quality = match self.quality {
            HidingQuality::Good => "good",
            HidingQuality::Usual => "usual",
            HidingQuality::Poor => "poor",
        };
        let (shots, usual) = (tenths(self.shots), tenths(self.usual_shots));
        let note = t!("hiding", quality = quality, shots = shots, usual = usual);
        sentences([note].into_iter().chain(self.wants_border.then(|| t!("hiding-tip"))))
    }
}

impl Wording for BoardSummary {
    fn words(&self) -> String {
        let afloat = t!("summary-afloat", ships = list(self.afloat.iter().map(Wording::words)));
        let open_hits = if self.open_hits.is_empty() {
            t!("summary-no-open-hits")
        } else {
            let cells = self.open_hits.iter().map(|cell| write_position(self.rules, cell));
            t!("summary-open-hits", cells = list_of_positions(cells))
        };
        sentences([afloat, open_hits].into_iter().chain(self.clear_areas.iter().map(clear_area)))
    }
}

fn clear_area((from, to): &(Cell, Cell)) -> String {
    t!(
        "summary-clear-area",
        depth = from.depth().number(),
        top = from.row(),
        bottom = to.row(),
        left = from.column(),
        right = to.column(),
    )
}

/// Such as `9 shots, 1 under par (10)`.
impl Wording for HuntScore {
    fn words(&self) -> String {
        let Self { shots, par, hints, has_resigned } = *self;
        let gap = shots.abs_diff(par);
        let standing = match gap {
            _ if has_resigned => "resigned",
            0 => "level",
            _ if shots < par => "under",
            _ => "over",
        };
        let score = t!("hunt-score", standing = standing, shots = shots, gap = gap, par = par);
        if hints == 0 { score } else { t!("hunt-score-with-hints", score = score, hints = hints) }
    }
}
