//! Aims like a careful person: sweeps in a pattern, follows the latest range if there is one, and
//! finishes a ship that has been hit. Captain aims like this.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::battleship::rules::{BlastShape, Cell, CellSet, Depth, Ping, TargetingBoard};

const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// The criteria for ranking an aim. The derived `Ord` compares the fields in order, so each field
/// only breaks ties in those above it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merits {
    cells_in_line_with_hits: usize,
    cells_beside_hits: usize,
    reaches_latest_ring: bool,
    seeks_surface_ship: bool,
    keeps_to_pattern: bool,
    cells_with_room: usize,
}

pub(super) fn aim(board: &TargetingBoard, rng: &mut impl Rng) -> Option<Cell> {
    let leads = Leads::from_open_hits(board.open_hits());
    let latest_ping = board.pings().pop();
    let room = room_for_a_ship(board, latest_ping.map_or(CellSet::EMPTY, Ping::inside));
    let ring = latest_ping.map_or(CellSet::EMPTY, Ping::ring) & room;
    // While a ship that cannot dive is afloat, the surface is sure to hold something.
    let has_surface_ship = board.afloat().any(|class| !class.can_dive());
    let mut best_aims = Vec::new();
    let mut best_merits = Merits::default();
    for aim in board.legal_aims() {
        let new_cells = board.new_cells(aim);
        let has_room = new_cells.intersects(room);
        let merits = Merits {
            cells_in_line_with_hits: (new_cells & leads.in_line).len(),
            cells_beside_hits: (new_cells & leads.beside).len(),
            reaches_latest_ring: new_cells.intersects(ring),
            seeks_surface_ship: has_room && has_surface_ship && aim.depth() == Depth::Surface,
            keeps_to_pattern: has_room && is_in_pattern(board.rules().blast_shape(), aim),
            cells_with_room: (new_cells & room).len(),
        };
        if merits > best_merits {
            best_aims.clear();
            best_merits = merits;
        }
        if merits == best_merits {
            best_aims.push(aim);
        }
    }
    best_aims.choose(rng).copied()
}

/// The cells into which a damaged ship may extend.
struct Leads {
    /// These cells would lengthen a line of open hits.
    in_line: CellSet,
    /// These are all the cells beside an open hit.
    beside: CellSet,
}

impl Leads {
    fn from_open_hits(open_hits: CellSet) -> Self {
        let mut leads = Self { in_line: CellSet::EMPTY, beside: CellSet::EMPTY };
        for hit in open_hits.iter() {
            for (down, right) in DIRECTIONS {
                let Some(next) = hit.step(down, right) else { continue };
                leads.beside.insert(next);
                if hit.step(-down, -right).is_some_and(|behind| open_hits.contains(behind)) {
                    leads.in_line.insert(next);
                }
            }
        }
        leads
    }
}

/// The unstruck cells in which some ship afloat would fit, without lying on `empty` ones.
fn room_for_a_ship(board: &TargetingBoard, empty: CellSet) -> CellSet {
    // Wherever a longer ship fits, so does the shortest one that can lie at that depth.
    let shortest_diver = board.afloat().filter(|class| class.can_dive()).last();
    let mut room = CellSet::EMPTY;
    for class in [board.shortest_afloat(), shortest_diver].into_iter().flatten() {
        for ship in class.placements() {
            if !ship.cells().intersects(board.struck() | empty) {
                room |= ship.cells();
            }
        }
    }
    room
}

fn is_in_pattern(blast: BlastShape, aim: Cell) -> bool {
    match blast {
        // These nine blasts do not overlap.
        BlastShape::ThreeByThree => aim.row() % 3 == 2 && aim.column() % 3 == 2,
        // Every ship covers both colours of a chessboard.
        BlastShape::OneCell => (aim.row() + aim.column()).is_multiple_of(2),
    }
}
