//! The cells of the board, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// The number of rows, and of columns.
pub(crate) const SIDE: u8 = 10;
const CELLS_PER_DEPTH: u8 = SIDE * SIDE;

/// A layer of the board. Classic has only the surface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Surface,
    Subsea,
}

impl Depth {
    /// The number that players type for this depth: 1 for the surface, 0 for the subsea.
    pub(crate) fn number(self) -> u8 {
        match self {
            Self::Surface => 1,
            Self::Subsea => 0,
        }
    }

    /// The cells at this depth, in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..CELLS_PER_DEPTH).map(move |offset| Cell(self as u8 * CELLS_PER_DEPTH + offset))
    }
}

/// A place on the board. Cells sort in reading order, the surface first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cell(u8);

impl Cell {
    pub(crate) const COUNT: usize = 2 * CELLS_PER_DEPTH as usize;

    /// Rows and columns count from 1.
    pub(crate) fn new(row: u8, column: u8, depth: Depth) -> Option<Self> {
        let on_board = (1..=SIDE).contains(&row) && (1..=SIDE).contains(&column);
        on_board.then(|| Self(depth as u8 * CELLS_PER_DEPTH + (row - 1) * SIDE + (column - 1)))
    }

    /// The cell's index in reading order, which is below `COUNT`.
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn from_index(index: usize) -> Option<Self> {
        (index < Self::COUNT).then_some(Self(index as u8))
    }

    pub(crate) fn row(self) -> u8 {
        self.0 % CELLS_PER_DEPTH / SIDE + 1
    }

    pub(crate) fn column(self) -> u8 {
        self.0 % SIDE + 1
    }

    pub(crate) fn depth(self) -> Depth {
        if self.0 < CELLS_PER_DEPTH { Depth::Surface } else { Depth::Subsea }
    }

    /// Returns the cell `down` rows below and `right` columns to the right, if it is on the board.
    pub(crate) fn step(self, down: i8, right: i8) -> Option<Self> {
        Self::new(
            self.row().checked_add_signed(down)?,
            self.column().checked_add_signed(right)?,
            self.depth(),
        )
    }

    /// The cell in the same row and column at this depth.
    pub(crate) fn at_depth(self, depth: Depth) -> Self {
        Self(depth as u8 * CELLS_PER_DEPTH + self.0 % CELLS_PER_DEPTH)
    }

    /// The larger of the row difference and the column difference. Depth adds nothing.
    pub(crate) fn distance(self, other: Self) -> u8 {
        self.row().abs_diff(other.row()).max(self.column().abs_diff(other.column()))
    }

    fn bit(self) -> u128 {
        1 << (self.0 % CELLS_PER_DEPTH)
    }
}

/// A set of cells, stored as one `u128` for each depth with one bit for each cell. The operators
/// are those of sets: `a | b` is the union, `a & b` the intersection, and `a - b` is `a` without
/// `b`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CellSet([u128; 2]);

impl CellSet {
    pub(crate) const EMPTY: Self = Self([0; 2]);

    /// The cells at both depths that are nearer to `centre` than `distance`.
    pub(crate) fn nearer_than(distance: u8, centre: Cell) -> Self {
        let is_near = |line: u8, middle: u8| line.abs_diff(middle) < distance;
        let columns = (1..=SIDE).filter(|&column| is_near(column, centre.column()));
        let one_row: u128 = columns.map(|column| 1 << (column - 1)).sum();
        let rows = (1..=SIDE).filter(|&row| is_near(row, centre.row()));
        let square = rows.map(|row| one_row << ((row - 1) * SIDE)).sum();
        Self([square; 2])
    }

    pub(crate) fn insert(&mut self, cell: Cell) {
        self.0[cell.depth() as usize] |= cell.bit();
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        self.0[cell.depth() as usize] & cell.bit() != 0
    }

    pub(crate) fn len(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0[0] | self.0[1] == 0
    }

    /// Whether the two sets share a cell. It is inlined because counting fleets calls it 45,000
    /// times a move.
    #[inline(always)]
    pub(crate) fn intersects(self, other: Self) -> bool {
        (self.0[0] & other.0[0]) | (self.0[1] & other.0[1]) != 0
    }

    /// Lists the cells in reading order.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Cell> {
        std::iter::from_fn(move || {
            let depth = if self.0[0] != 0 { 0 } else { 1 };
            let bits = self.0[depth];
            if bits == 0 {
                return None;
            }
            // Clear the lowest set bit, which is the cell being returned.
            self.0[depth] = bits & (bits - 1);
            Some(Cell(depth as u8 * CELLS_PER_DEPTH + bits.trailing_zeros() as u8))
        })
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battleship::rules::Rules;
    use crate::battleship::testing::{at, cells};

    #[test]
    fn the_board_has_ten_rows_ten_columns_and_two_depths() {
        assert_eq!(Rules::Plus.cells().collect::<CellSet>().len(), 200);
        for (row, column) in [(0, 1), (1, 0), (11, 1), (1, 11)] {
            assert_eq!(Cell::new(row, column, Depth::Surface), None);
        }
        for cell in Rules::Plus.cells() {
            assert_eq!(Cell::new(cell.row(), cell.column(), cell.depth()), Some(cell));
            assert_eq!(Cell::from_index(cell.index()), Some(cell));
        }
        assert_eq!(Cell::from_index(200), None);
    }

    #[test]
    fn a_step_never_wraps_or_changes_depth() {
        assert_eq!(at("3,10,1").step(0, 1), None);
        assert_eq!(at("10,3,1").step(1, 0), None);
        assert_eq!(at("1,3,0").step(-1, 0), None);
        assert_eq!(at("2,3,0").step(-1, 2), Some(at("1,5,0")));
    }

    #[test]
    fn a_cell_and_the_one_under_it_do_not_cancel_out() {
        let column = cells("4,4,1 4,4,0");
        assert!(!column.is_empty() && column.intersects(column));
        assert!(!cells("4,4,1").intersects(cells("4,4,0")));
    }

    #[test]
    fn sets_combine_and_list_in_reading_order() {
        let a = cells("1,1,0 2,2,0 10,10,1 1,1,1");
        let b = cells("1,1,0 5,5,0 1,1,1");
        assert_eq!(a & b, cells("1,1,0 1,1,1"));
        assert_eq!(a - b, cells("2,2,0 10,10,1"));
        let listed: Vec<_> = (a | b).iter().collect();
        assert_eq!(listed, ["1,1,1", "10,10,1", "1,1,0", "2,2,0", "5,5,0"].map(at));
    }
}
