//! How well a fleet was hidden.

use super::Hundredths;
use crate::battleship::odds::par::par;
use crate::battleship::rules::Symmetry;
use crate::battleship::rules::{Fleet, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hiding {
    pub(crate) quality: HidingQuality,
    /// The shots that par's shooter needs for this fleet, and for a random one.
    pub(crate) shots: Hundredths,
    pub(crate) usual_shots: Hundredths,
    /// More ships along the border would have helped.
    pub(crate) wants_border: bool,
    /// It was easy to find, and one blast could hit two of its ships.
    pub(crate) wants_room: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HidingQuality {
    Good,
    Usual,
    Poor,
}

/// In tenths of a shot: the mean par of all fleets, and a gap from it that is worth a remark.
fn yardstick(rules: Rules) -> (usize, usize) {
    match rules {
        Rules::Plus => (93, 15),
        Rules::Classic => (444, 30),
    }
}

/// Par is taken with the board turned and mirrored every way, so that the verdict is on the fleet
/// and not on the corner where one shooter happens to start.
pub(crate) fn judge_hiding(fleet: &Fleet) -> Hiding {
    let pars =
        Symmetry::all().filter_map(|symmetry| symmetry.fleet(fleet)).map(|fleet| par(&fleet));
    let tenths = (pars.sum::<usize>() * 10 + Symmetry::COUNT / 2) / Symmetry::COUNT;
    let (usual, gap) = yardstick(fleet.rules());
    let quality = if tenths >= usual + gap {
        HidingQuality::Good
    } else if tenths + gap > usual {
        HidingQuality::Usual
    } else {
        HidingQuality::Poor
    };
    let on_border = fleet.ships().iter().filter(|ship| ship.lines_from_border().0 == 0).count();
    let is_bunched = fleet
        .rules()
        .cells()
        .map(|aim| fleet.rules().blast(aim))
        .any(|blast| fleet.ships().iter().filter(|ship| ship.cells().meets(blast)).count() > 1);
    Hiding {
        wants_room: quality == HidingQuality::Poor && is_bunched,
        quality,
        shots: 10 * tenths as Hundredths,
        usual_shots: 10 * usual as Hundredths,
        wants_border: quality != HidingQuality::Good && on_border * 2 <= fleet.ships().len(),
    }
}
