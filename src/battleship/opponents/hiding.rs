//! Where Admiral hides its own fleet.

use crate::battleship::odds::{Berths, Prior};
use crate::battleship::rules::{Depth, Rules, Ship, ShipKind};

/// Berths that differ only by turning or mirroring the board are one group, and are liked equally.
pub(crate) const GROUPS: usize = 3 * GROUPS_A_ROW;
pub(crate) const GROUPS_A_ROW: usize = 20;

/// How much Admiral likes each `group` in Battleship+, as printed by `arena battleship-hiding`.
#[rustfmt::skip]
const LIKING: [u8; GROUPS] = [
    250, 39, 26, 213, 51, 15, 12, 49, 22, 11, 9, 24, 154, 32, 24, 69, 35, 9, 9, 18,
    250, 12, 3, 19, 6, 3, 2, 3, 2, 2, 2, 2, 189, 3, 2, 20, 8, 2, 2, 2,
    156, 157, 19, 115, 42, 51, 10, 59, 2, 2, 2, 2, 54, 39, 5, 75, 23, 17, 4, 11,
];

/// A row each for the Carrier, the surfaced Submarine and the dived one. Within it, a block for
/// each distance of the ship's side from the border, and a place for each distance of its end.
pub(crate) fn group(ship: &Ship) -> usize {
    let row = usize::from(ship.kind() == ShipKind::Submarine)
        + usize::from(ship.start().depth() == Depth::Subsea);
    let (beside, beyond) = ship.lines_from_border();
    row * GROUPS_A_ROW + beside * 4 + beyond
}

pub(super) fn prior(rules: Rules) -> Prior {
    let liking = |ship: &Ship| match (rules, ship.lines_from_border()) {
        (Rules::Plus, _) => LIKING[group(ship)],
        // Fewer berths cross the border cells, so shooters come to them last.
        (Rules::Classic, (0, 0)) => 6,
        (Rules::Classic, (0, _)) => 3,
        (Rules::Classic, (_, 0)) => 2,
        (Rules::Classic, _) => 1,
    };
    let berths = Berths::of(rules).all.iter();
    Prior::new(rules, &berths.map(|berth| liking(&berth.ship).into()).collect::<Vec<_>>())
}
