//! How well a fleet was hidden.

use super::{Hundredths, ONE_SHOT};
use crate::battleship::odds::par::par;
use crate::battleship::rules::{Fleet, Symmetry};

const TENTH_OF_A_SHOT: Hundredths = ONE_SHOT / 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hiding {
    pub(crate) quality: HidingQuality,
    /// This fleet's par, averaged over the eight symmetries of the board.
    pub(crate) shots: Hundredths,
    /// The mean par of all fleets.
    pub(crate) usual_shots: Hundredths,
    /// More ships along the edge would have helped.
    pub(crate) wants_border: bool,
    /// The fleet was easy to find, and one blast could hit two of its ships.
    pub(crate) wants_room: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HidingQuality {
    Good,
    Usual,
    Poor,
}

pub(crate) fn judge_hiding(fleet: &Fleet) -> Hiding {
    let tenths = mean_par_tenths(fleet);
    let usual = fleet.rules().yardsticks().mean_par_tenths;
    let gap = fleet.rules().yardsticks().notable_gap_tenths;
    let quality = if tenths >= usual + gap {
        HidingQuality::Good
    } else if tenths + gap > usual {
        HidingQuality::Usual
    } else {
        HidingQuality::Poor
    };
    let along_edge = fleet.ships().iter().filter(|ship| ship.lies_along_edge()).count();
    Hiding {
        quality,
        shots: TENTH_OF_A_SHOT * tenths as Hundredths,
        usual_shots: TENTH_OF_A_SHOT * usual as Hundredths,
        wants_border: quality != HidingQuality::Good && along_edge * 2 <= fleet.ships().len(),
        wants_room: quality == HidingQuality::Poor && can_one_blast_hit_two(fleet),
    }
}

/// Averages par over every rotation and reflection of the fleet, so that the result does not depend
/// on the corner in which the par algorithm starts.
fn mean_par_tenths(fleet: &Fleet) -> usize {
    let turned_fleets = Symmetry::all().filter_map(|symmetry| symmetry.fleet(fleet));
    let total: usize = turned_fleets.map(|turned| par(&turned)).sum();
    (total * 10 + Symmetry::COUNT / 2) / Symmetry::COUNT
}

fn can_one_blast_hit_two(fleet: &Fleet) -> bool {
    fleet.rules().cells().any(|aim| {
        let blast = fleet.rules().blast_cells(aim);
        fleet.ships().iter().filter(|ship| ship.cells().intersects(blast)).count() > 1
    })
}
