//! The outlines on a board, as SVG paths, ten units to a cell.

use crate::battleship::rules::{Cell, CellSet, Depth, Orientation, Rules, Ship, ShipKind};

/// A cell is this many units wide and high. The fixed paths below are drawn to that scale.
pub(super) const CELL: u8 = 10;

pub(super) const GRID_LINES: &str = "\
    M10 0v100M20 0v100M30 0v100M40 0v100M50 0v100M60 0v100M70 0v100M80 0v100M90 0v100\
    M0 10h100M0 20h100M0 30h100M0 40h100M0 50h100M0 60h100M0 70h100M0 80h100M0 90h100";
pub(super) const SQUARE: &str = "h10v10h-10z";
pub(super) const TILE: &str = "m1.5 1.5h7v7h-7z";
pub(super) const CROSSED_TILE: &str = "m1.5 1.5h7v7h-7zm2 2l3 3m0-3l-3 3";
pub(super) const RING: &str = "m3.7 5a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0";
pub(super) const ISLAND: &str = "m1 1h8v8h-8z";
pub(super) const HILL: &str = "m2 7l3-4 3 4z";

/// The surface has this texture.
pub(super) const WAVES: &str = "\
    M31 8q1.5-1.5 3 0t3 0M8 17q1.5-1.5 3 0t3 0M57 13q1.5-1.5 3 0t3 0M88 45q1.5-1.5 3 0t3 0\
    M76 62q1.5-1.5 3 0t3 0M64 77q1.5-1.5 3 0t3 0M83 91q1.5-1.5 3 0t3 0M14 56q1.5-1.5 3 0t3 0\
    M37 86q1.5-1.5 3 0t3 0M42 37q1.5-1.5 3 0t3 0";
/// The subsea has this texture.
pub(super) const SONAR: &str =
    "M50 36a14 14 0 1 0 .1 0M50 22a28 28 0 1 0 .1 0M50 8a42 42 0 1 0 .1 0";

fn corner(cell: Cell) -> (u8, u8) {
    ((cell.column() - 1) * CELL, (cell.row() - 1) * CELL)
}

/// Gives the transform that puts a drawing's origin at this cell's top left.
pub(super) fn at(cell: Cell) -> String {
    let (x, y) = corner(cell);
    format!("translate({x} {y})")
}

/// Repeats a shape from the top left of each cell.
pub(super) fn stamp(cells: CellSet, depth: Depth, shape: &str) -> String {
    let corners = cells.iter().filter(|cell| cell.depth() == depth).map(corner);
    corners.map(|(x, y)| format!("M{x} {y}{shape}")).collect()
}

/// Outlines what a shot at `aim` strikes, from that cell's top left.
pub(super) fn blast(rules: Rules, aim: Cell) -> String {
    let cells = rules.blast_cells(aim);
    let (x, y) = corner(aim);
    let (left, top) = corner(cells.iter().next().unwrap_or(aim));
    let (right, bottom) = corner(cells.iter().last().unwrap_or(aim));
    let width = right + CELL - left;
    let height = bottom + CELL - top;
    format!("M-{} -{}h{width}v{height}h-{width}z", x - left, y - top)
}

/// Runs through the cells at this range, `lane` units out from their middles. It starts from the
/// top left of the cell at its centre, and at range 0 runs around that one cell.
pub(super) fn ring(range: u8, lane: i8) -> String {
    if range == 0 {
        square_around(5)
    } else {
        square_around(i16::from(range * CELL) + i16::from(lane))
    }
}

/// Covers the cells at this range, when it is filled by the even-odd rule.
pub(super) fn band(range: u8) -> String {
    let middle = i16::from(range * CELL);
    square_around(middle + 5) + &square_around((middle - 5).max(0))
}

fn square_around(reach: i16) -> String {
    let start = 5 - reach;
    let side = 2 * reach;
    format!("M{start} {start}h{side}v{side}h-{side}z")
}

/// Gives the transform that lays a hull, which is drawn pointing right, where its ship lies.
pub(super) fn along(ship: &Ship) -> String {
    let turn = if ship.orientation() == Orientation::Vertical { " rotate(90 5 5)" } else { "" };
    at(ship.start()) + turn
}

/// Names a ship's symbol in `web/fleet.svg`.
pub(super) fn hull(kind: ShipKind, length: usize) -> String {
    let name = match kind {
        ShipKind::Carrier => "carrier",
        ShipKind::Battleship => "battleship",
        ShipKind::Cruiser => "cruiser",
        ShipKind::Submarine => "submarine",
        ShipKind::Destroyer => "destroyer",
    };
    format!("#ship-{name}-{length}")
}
