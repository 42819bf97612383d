//! The eight ways to rotate or mirror the board. An opponent picks one for each game, so that its
//! play varies from game to game without becoming weaker.

use super::{Cell, Fleet, Rules, SIDE, Ship, Shot, TargetingBoard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Symmetry {
    flips_rows: bool,
    flips_columns: bool,
    /// Rows become columns, after any flips.
    transposes: bool,
}

impl Symmetry {
    pub(crate) const COUNT: usize = 8;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u64).map(Self::new)
    }

    /// Any number will do, since only its lowest three bits count.
    pub(crate) fn new(number: u64) -> Self {
        Self {
            flips_rows: number & 1 != 0,
            flips_columns: number & 2 != 0,
            transposes: number & 4 != 0,
        }
    }

    /// The number from which `new` makes this symmetry.
    pub(crate) fn number(self) -> u8 {
        u8::from(self.flips_rows) + 2 * u8::from(self.flips_columns) + 4 * u8::from(self.transposes)
    }

    pub(crate) fn inverse(self) -> Self {
        if self.transposes {
            Self { flips_rows: self.flips_columns, flips_columns: self.flips_rows, ..self }
        } else {
            self
        }
    }

    pub(crate) fn cell(self, cell: Cell) -> Cell {
        let flip = |line, flips| if flips { SIDE + 1 - line } else { line };
        let row = flip(cell.row(), self.flips_rows);
        let column = flip(cell.column(), self.flips_columns);
        let moved = if self.transposes {
            Cell::new(column, row, cell.depth())
        } else {
            Cell::new(row, column, cell.depth())
        };
        moved.unwrap_or(cell)
    }

    pub(crate) fn ship(self, rules: Rules, ship: &Ship) -> Option<Ship> {
        let class = rules.class(ship.kind())?;
        let start = ship.cells().iter().map(|cell| self.cell(cell)).min()?;
        let orientation = ship.orientation();
        class.at(start, if self.transposes { orientation.turned() } else { orientation }).ok()
    }

    pub(crate) fn fleet(self, fleet: &Fleet) -> Option<Fleet> {
        let ships = fleet.ships().iter().filter_map(|ship| self.ship(fleet.rules(), ship));
        Fleet::from_ships(fleet.rules(), ships).ok()
    }

    /// The sea is left out. Only opponents turn boards, and they fire in no mission.
    pub(crate) fn board(self, board: &TargetingBoard) -> TargetingBoard {
        let mut moved = TargetingBoard::new(board.rules());
        for shot in board.shots() {
            moved.record(Shot {
                aim: self.cell(shot.aim),
                hits: shot.hits.iter().map(|cell| self.cell(cell)).collect(),
                sunk: shot.sunk.iter().filter_map(|ship| self.ship(board.rules(), ship)).collect(),
                range: shot.range,
            });
        }
        moved
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_symmetry_is_undone_by_its_inverse() {
        for symmetry in Symmetry::all() {
            for cell in Rules::Plus.cells() {
                assert_eq!(symmetry.inverse().cell(symmetry.cell(cell)), cell);
            }
        }
    }
}
