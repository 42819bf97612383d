//! The outlines on a board, as SVG paths, ten units to a cell.

use crate::battleship::rules::{Cell, CellSet, Depth, Orientation, Rules, Ship, ShipKind};

pub(super) const GRID_LINES: &str = "\
    M10 0v100M20 0v100M30 0v100M40 0v100M50 0v100M60 0v100M70 0v100M80 0v100M90 0v100\
    M0 10h100M0 20h100M0 30h100M0 40h100M0 50h100M0 60h100M0 70h100M0 80h100M0 90h100";
pub(super) const SQUARE: &str = "h10v10h-10z";
pub(super) const DOT: &str = "m5 5h0";

fn corner(cell: Cell) -> (u8, u8) {
    ((cell.column() - 1) * 10, (cell.row() - 1) * 10)
}

/// The transform that puts a drawing's origin at this cell's top left.
pub(super) fn at(cell: Cell) -> String {
    let (x, y) = corner(cell);
    format!("translate({x} {y})")
}

/// The same shape from the top left of each cell.
pub(super) fn stamp(cells: CellSet, depth: Depth, shape: &str) -> String {
    let corners = cells.iter().filter(|cell| cell.depth() == depth).map(corner);
    corners.map(|(x, y)| format!("M{x} {y}{shape}")).collect()
}

/// What a shot at `aim` strikes, from that cell's top left.
pub(super) fn blast(rules: Rules, aim: Cell) -> String {
    let cells = rules.blast(aim);
    let (x, y) = corner(aim);
    let (left, top) = corner(cells.iter().next().unwrap_or(aim));
    let (right, bottom) = corner(cells.iter().last().unwrap_or(aim));
    let (width, height) = (right + 10 - left, bottom + 10 - top);
    format!("M-{} -{}h{width}v{height}h-{width}z", x - left, y - top)
}

/// The transform that lays a hull, which is drawn pointing right, where its ship lies.
pub(super) fn berth(ship: &Ship) -> String {
    let turn = if ship.orientation() == Orientation::Vertical { " rotate(90 5 5)" } else { "" };
    at(ship.start()) + turn
}

/// A ship's hull, and the marks on its deck.
pub(super) fn hull(ship: &Ship) -> (String, String) {
    let length = ship.cells().len() * 10;
    let (body, middle) = (length - 10, length / 2);
    match ship.kind() {
        ShipKind::Submarine => {
            (format!("M5 2.2h{body}a3.5 2.8 0 0 1 0 5.6H5L1 6V4z"), format!("M{} 5h4", middle - 1))
        }
        ShipKind::Carrier => {
            (format!("M1.5 1.5h{}l3.5 2v3l-3.5 2H1.5z", length - 6), format!("M4 5H{}", length - 4))
        }
        ShipKind::Battleship | ShipKind::Cruiser | ShipKind::Destroyer => (
            format!("M3 2H{}q5 .5 7 3q-2 2.5-7 3H3q-3-3 0-6z", length - 8),
            (0..length / 10).map(|turret| format!("M{} 5h1", 5 + turret * 9)).collect(),
        ),
    }
}
