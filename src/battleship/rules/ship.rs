//! One ship, and where it may lie.

use strum::VariantArray;

use super::{Cell, CellSet, Depth, SIDE};

/// The name of a ship. Its length depends on the rule set, so that is in `ShipClass`.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub(crate) enum ShipKind {
    Carrier,
    Battleship,
    Cruiser,
    Submarine,
    Destroyer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Orientation {
    Horizontal,
    Vertical,
}

impl Orientation {
    pub(crate) fn turned(self) -> Self {
        match self {
            Self::Horizontal => Self::Vertical,
            Self::Vertical => Self::Horizontal,
        }
    }

    /// The cell's column for a horizontal ship, and its row for a vertical one.
    fn coordinate_along(self, cell: Cell) -> u8 {
        match self {
            Self::Horizontal => cell.column(),
            Self::Vertical => cell.row(),
        }
    }

    fn advance(self, cell: Cell, cells: i8) -> Option<Cell> {
        match self {
            Self::Horizontal => cell.step(0, cells),
            Self::Vertical => cell.step(cells, 0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlacementError {
    OffBoard(ShipKind),
    SurfaceOnly(ShipKind),
    /// The first ship would overlap the second.
    Overlap(ShipKind, ShipKind),
    /// The rules have no ship of this kind.
    Foreign(ShipKind),
    Missing(ShipKind),
}

/// A `ShipKind` with the length and depths that one rule set gives it. A `Ship` is a class that has
/// been placed on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShipClass {
    pub(crate) kind: ShipKind,
    pub(crate) length: u8,
    /// The depths at which the ship may be placed. A placed ship lies at only one of them.
    pub(crate) depths: &'static [Depth],
}

impl ShipClass {
    pub(crate) fn can_dive(self) -> bool {
        self.depths.contains(&Depth::Subsea)
    }

    /// Places a ship of this class with its top or left end at `start`.
    pub(crate) fn at(self, start: Cell, orientation: Orientation) -> Result<Ship, PlacementError> {
        if !self.depths.contains(&start.depth()) {
            return Err(PlacementError::SurfaceOnly(self.kind));
        }
        let cells = (0..self.length as i8)
            .map(|along| orientation.advance(start, along))
            .collect::<Option<CellSet>>()
            .ok_or(PlacementError::OffBoard(self.kind))?;
        Ok(Ship { kind: self.kind, start, orientation, cells })
    }

    /// Returns the start cell nearest to `pointed` from which the whole ship is on the board.
    pub(crate) fn slide_inside(self, pointed: Cell, orientation: Orientation) -> Cell {
        let along = orientation.coordinate_along(pointed);
        let overhang = (along + self.length - 1).saturating_sub(SIDE);
        orientation.advance(pointed, -(overhang as i8)).unwrap_or(pointed)
    }

    /// Every place for this ship on an empty board, by start in reading order, horizontal first.
    pub(crate) fn placements(self) -> impl Iterator<Item = Ship> {
        let starts = self.depths.iter().flat_map(|depth| depth.cells());
        starts.flat_map(move |start| {
            Orientation::VARIANTS.iter().copied().filter_map(move |way| self.at(start, way).ok())
        })
    }
}

/// A ship that lies on the board, at a depth allowed to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ship {
    kind: ShipKind,
    start: Cell,
    orientation: Orientation,
    cells: CellSet,
}

impl Ship {
    pub(crate) fn kind(&self) -> ShipKind {
        self.kind
    }

    /// The ship's top or left end.
    pub(crate) fn start(&self) -> Cell {
        self.start
    }

    pub(crate) fn orientation(&self) -> Orientation {
        self.orientation
    }

    pub(crate) fn cells(&self) -> CellSet {
        self.cells
    }

    pub(crate) fn lines_from_edge(&self) -> LinesFromEdge {
        let line = match self.orientation {
            Orientation::Horizontal => self.start.row(),
            Orientation::Vertical => self.start.column(),
        };
        let before_start = self.orientation.coordinate_along(self.start) - 1;
        let after_end = SIDE - before_start - self.cells.len() as u8;
        LinesFromEdge {
            beside: (line - 1).min(SIDE - line).into(),
            beyond: before_start.min(after_end).into(),
        }
    }

    pub(crate) fn lies_along_edge(&self) -> bool {
        self.lines_from_edge().beside == 0
    }
}

/// How many rows or columns lie between a ship and the nearest edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LinesFromEdge {
    /// The distance from the ship's long side.
    pub(crate) beside: usize,
    /// The distance from the ship's nearer end.
    pub(crate) beyond: usize,
}

#[cfg(test)]
mod tests {
    use super::Orientation::*;
    use super::*;
    use crate::battleship::rules::Rules;
    use crate::battleship::testing::{at, cells};

    fn class(index: usize) -> ShipClass {
        Rules::Plus.classes()[index]
    }

    #[test]
    fn a_ship_runs_right_or_down_from_its_position() {
        let carrier = class(0).at(at("10,7,1"), Horizontal).unwrap();
        assert_eq!(carrier.cells(), cells("10,7,1 10,8,1 10,9,1 10,10,1"));
        let submarine = class(1).at(at("8,10,0"), Vertical).unwrap();
        assert_eq!(submarine.cells(), cells("8,10,0 9,10,0 10,10,0"));
    }

    #[test]
    fn only_the_submarine_dives() {
        let refusal = class(0).at(at("1,1,0"), Horizontal);
        assert_eq!(refusal, Err(PlacementError::SurfaceOnly(ShipKind::Carrier)));
        assert!(class(1).at(at("1,1,0"), Horizontal).is_ok());
        assert!(class(1).at(at("1,1,1"), Horizontal).is_ok());
    }

    #[test]
    fn at_every_cell_a_ship_fits_or_is_refused_and_slides_back_inside() {
        for class in Rules::VARIANTS.iter().copied().flat_map(Rules::classes) {
            for cell in Depth::Surface.cells() {
                for (way, along) in [(Horizontal, cell.column()), (Vertical, cell.row())] {
                    let slid = class.at(class.slide_inside(cell, way), way).unwrap();
                    assert!(slid.cells().contains(cell));
                    assert_eq!(slid.cells().len(), usize::from(class.length));
                    let fits = along + class.length <= 11;
                    let off_board = Err(PlacementError::OffBoard(class.kind));
                    assert_eq!(class.at(cell, way), if fits { Ok(slid) } else { off_board });
                }
            }
        }
    }

    #[test]
    fn the_border_is_counted_beside_a_ship_and_beyond_its_nearer_end() {
        let lines = |start, way| class(0).at(at(start), way).unwrap().lines_from_edge();
        assert_eq!(lines("1,3,1", Horizontal), LinesFromEdge { beside: 0, beyond: 2 });
        assert_eq!(lines("8,6,1", Horizontal), LinesFromEdge { beside: 2, beyond: 1 });
        assert_eq!(lines("7,4,1", Vertical), LinesFromEdge { beside: 3, beyond: 0 });
    }
}
