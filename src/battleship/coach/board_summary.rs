//! A short summary of a targeting board, for a player who uses a screen reader.

use crate::battleship::rules::{Cell, CellSet, Depth, Ping, Rules, SIDE, ShipKind, TargetingBoard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BoardSummary {
    pub(crate) rules: Rules,
    pub(crate) afloat: Vec<ShipKind>,
    pub(crate) open_hits: CellSet,
    /// The rings on which a ship must still lie.
    pub(crate) open_pings: Vec<Ping>,
    /// The top left and bottom right of each depth's largest rectangle with no struck cell.
    pub(crate) clear_areas: Vec<(Cell, Cell)>,
}

impl BoardSummary {
    pub(crate) fn of(board: &TargetingBoard) -> Self {
        let depths = board.rules().depths().iter();
        Self {
            rules: board.rules(),
            afloat: board.afloat().map(|class| class.kind).collect(),
            open_hits: board.open_hits(),
            open_pings: board.open_pings(),
            clear_areas: depths
                .filter_map(|&depth| largest_clear_area(board.struck(), depth))
                .collect(),
        }
    }
}

fn largest_clear_area(struck: CellSet, depth: Depth) -> Option<(Cell, Cell)> {
    let mut largest = None;
    let mut most_cells = 0;
    for top_left in depth.cells() {
        let mut width = SIDE as i8;
        // The rectangle grows down a row at a time, and narrows to what is clear in that row.
        for down in 0..SIDE as i8 {
            let is_clear =
                |&right: &i8| top_left.step(down, right).is_some_and(|cell| !struck.contains(cell));
            width = (0..width).take_while(is_clear).count() as i8;
            if width * (down + 1) > most_cells {
                most_cells = width * (down + 1);
                largest =
                    top_left.step(down, width - 1).map(|bottom_right| (top_left, bottom_right));
            }
        }
    }
    largest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::testing::at;

    #[test]
    fn the_largest_area_is_the_first_of_the_largest_and_a_full_depth_has_none() {
        let cross = |cell: &Cell| cell.row() == 4 || cell.row() == 8 || cell.column() == 3;
        let struck: CellSet = Depth::Surface.cells().filter(cross).collect();
        assert_eq!(largest_clear_area(struck, Depth::Surface), Some((at("1,4,1"), at("3,10,1"))));
        assert_eq!(largest_clear_area(Depth::Subsea.cells().collect(), Depth::Subsea), None);
    }
}
