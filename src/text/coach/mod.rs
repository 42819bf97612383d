//! What the coach says of a shot, a board, a fleet and a hunt.

mod course;
mod shots;
mod takeaway;
mod trial;
mod voice;

pub(crate) use self::course::course;
#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) use self::shots::reason;
pub(crate) use self::shots::{explanation, hint};
pub(crate) use self::takeaway::luck_figure;
use self::takeaway::{hiding_tip, shots_to_sink};
pub(crate) use self::trial::{fault, response, task};
pub(crate) use self::voice::Voice;
use super::joining::list_of_positions;
use super::{Wording, list, sentences, t};
use crate::battleship::coach::{
    BoardSummary, Foreknowledge, HidingNote, HidingQuality, Hundredths, HuntScore,
};
use crate::battleship::rules::Cell;
use crate::notation::{write_position, write_row_and_column};

const ONE_SHOT: Hundredths = 100;
/// The log has the ranges of earlier shots.
const RINGS_IN_SUMMARY: usize = 3;

impl Wording for HidingNote {
    fn words(&self) -> String {
        let hiding = match *self {
            Self::Foreseen => return t!("hiding-foreseen"),
            Self::Dealt(hiding) => return sentences([t!("hiding-dealt"), shots_to_sink(hiding)]),
            Self::Placed(hiding) => hiding,
        };
        let quality = match hiding.quality {
            HidingQuality::Good => t!("hiding-good"),
            HidingQuality::Usual => t!("hiding-usual"),
            HidingQuality::Poor => t!("hiding-poor"),
        };
        let mut said = vec![quality, shots_to_sink(hiding)];
        said.extend(hiding_tip(hiding));
        sentences(said)
    }
}

impl Wording for Foreknowledge {
    fn words(&self) -> String {
        match self {
            Self::Wary => t!("review-wary"),
            Self::Remembered => t!("review-remembered"),
            Self::Unrecorded => t!("review-unrecorded"),
        }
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
        let mut said = vec![afloat, open_hits];
        for ping in self.open_pings.iter().rev().take(RINGS_IN_SUMMARY) {
            let position = write_row_and_column(ping.aim);
            said.push(t!("summary-ring", range = ping.range, position = position));
        }
        said.extend(self.clear_areas.iter().map(clear_area));
        sentences(said)
    }
}

fn clear_area((top_left, bottom_right): &(Cell, Cell)) -> String {
    t!(
        "summary-clear-area",
        depth = top_left.depth().number(),
        top = top_left.row(),
        bottom = bottom_right.row(),
        left = top_left.column(),
        right = bottom_right.column(),
    )
}

/// A score reads like `9 shots, 1 under par (10)`.
impl Wording for HuntScore {
    fn words(&self) -> String {
        let Self { shots, par, hints, has_resigned } = *self;
        let gap = shots.abs_diff(par);
        let standing = if has_resigned {
            "resigned"
        } else if shots < par {
            "under"
        } else if shots > par {
            "over"
        } else {
            "level"
        };
        let score = t!("hunt-score", standing = standing, shots = shots, gap = gap, par = par);
        if hints == 0 { score } else { t!("hunt-score-with-hints", score = score, hints = hints) }
    }
}
