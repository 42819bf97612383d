//! How well a fleet was hidden.

use crate::battleship::odds::par::par;
use crate::battleship::rules::Symmetry;
use crate::battleship::rules::{Fleet, Rules};

/// In tenths of a shot: the mean par of all fleets, and a gap from it that is worth a remark.
fn yardstick(rules: Rules) -> (usize, usize) {
    match rules {
        Rules::Plus => (93, 15),
        Rules::Classic => (444, 30),
    }
}

/// Par is taken with the board turned and mirrored every way, so that the verdict is on the fleet
/// and not on the corner where one shooter happens to start.
pub(crate) fn hiding_note(fleet: &Fleet) -> String {
    let pars =
        Symmetry::all().filter_map(|symmetry| symmetry.fleet(fleet)).map(|fleet| par(&fleet));
    let tenths = (pars.sum::<usize>() * 10 + Symmetry::COUNT / 2) / Symmetry::COUNT;
    let (usual, gap) = yardstick(fleet.rules());
    let verdict = if tenths >= usual + gap {
        "Well hidden"
    } else if tenths + gap > usual {
        "Hidden about as well as most"
    } else {
        "Easy to find"
    };
    let on_border = fleet.ships().iter().filter(|ship| ship.lines_from_border().0 == 0).count();
    let tip = if tenths < usual + gap && on_border * 2 <= fleet.ships().len() {
        " Ships along the border take longer to find."
    } else {
        ""
    };
    format!(
        "{verdict}: a shooter who always takes the likeliest shot needs {}.{} shots for this \
         fleet, and {}.{} for a random one.{tip}",
        tenths / 10,
        tenths % 10,
        usual / 10,
        usual % 10
    )
}
