//! Where Admiral hides its own fleet.

use crate::battleship::odds::{Berths, Prior};
use crate::battleship::{Depth, Rules};

/// How much a ship likes each kind of berth. The three likings multiply.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Taste {
    /// By the lines between its side and the border.
    pub(crate) beside: [u8; 5],
    /// By the lines between its nearer end and the border.
    pub(crate) beyond: [u8; 5],
    /// On the surface, and subsea.
    pub(crate) depth: [u8; 2],
}

const PLUS: [Taste; 2] = [
    Taste { beside: [40, 4, 4, 16, 4], beyond: [16, 8, 8, 8, 8], depth: [1, 1] },
    Taste { beside: [40, 4, 4, 16, 4], beyond: [16, 8, 8, 8, 8], depth: [8, 16] },
];

const CLASSIC: [Taste; 1] =
    [Taste { beside: [24, 8, 8, 8, 8], beyond: [16, 8, 8, 8, 8], depth: [1, 1] }];

pub(super) fn prior(rules: Rules) -> Prior {
    prior_from(rules, if rules == Rules::Plus { &PLUS } else { &CLASSIC })
}

/// `tastes` is in the order of `Rules::classes`, and repeats if there are more ships.
pub(crate) fn prior_from(rules: Rules, tastes: &[Taste]) -> Prior {
    let (berths, mut liking) = (Berths::of(rules), Vec::new());
    for (class, taste) in rules.classes().iter().zip(tastes.iter().cycle()) {
        for berth in &berths.all[berths.of_ship(class.kind)] {
            let (beside, beyond) = berth.ship.lines_from_border();
            let depth = usize::from(berth.ship.start().depth() == Depth::Subsea);
            let likings = [taste.beside[beside], taste.beyond[beyond], taste.depth[depth]];
            liking.push(likings.into_iter().map(f32::from).product());
        }
    }
    Prior::new(rules, &liking)
}
