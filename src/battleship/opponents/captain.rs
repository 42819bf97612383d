//! Captain plays like a careful person: it sweeps in a pattern, and finishes a ship that it has
//! hit.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::battleship::rules::{Cell, CellSet, Depth, Rules, TargetingBoard};

const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

pub(super) fn aim(board: &TargetingBoard, rng: &mut impl Rng) -> Option<Cell> {
    let (in_line, beside) = leads(board);
    let roomy = room_for_a_ship(board);
    // The Carrier cannot dive, so the surface must be swept until it is found.
    let must_surface = board.afloat().any(|class| !class.depths.contains(&Depth::Subsea));
    let (mut best, mut most) = (Vec::new(), [0; 5]);
    for aim in board.legal_aims() {
        let fresh = board.fresh(aim);
        let room = (fresh & roomy).len();
        let appeal = [
            (fresh & in_line).len(),
            (fresh & beside).len(),
            usize::from(room > 0 && must_surface && aim.depth() == Depth::Surface),
            usize::from(room > 0 && is_in_pattern(board.rules(), aim)),
            room,
        ];
        if appeal > most {
            (best, most) = (Vec::new(), appeal);
        }
        if appeal == most {
            best.push(aim);
        }
    }
    best.choose(rng).copied()
}

/// The cells that would lengthen a line of open hits, and all the cells beside an open hit.
fn leads(board: &TargetingBoard) -> (CellSet, CellSet) {
    let open = board.open_hits();
    let (mut in_line, mut beside) = (CellSet::EMPTY, CellSet::EMPTY);
    for hit in open.iter() {
        for (down, right) in DIRECTIONS {
            let Some(next) = hit.step(down, right) else { continue };
            beside.insert(next);
            if hit.step(-down, -right).is_some_and(|behind| open.contains(behind)) {
                in_line.insert(next);
            }
        }
    }
    (in_line, beside)
}

/// The unstruck water in which the shortest ship afloat would fit.
fn room_for_a_ship(board: &TargetingBoard) -> CellSet {
    let places = board.afloat().last().into_iter().flat_map(|class| class.placements());
    let clear = places.map(|ship| ship.cells()).filter(|cells| !cells.meets(board.struck()));
    clear.fold(CellSet::EMPTY, |room, cells| room | cells)
}

fn is_in_pattern(rules: Rules, aim: Cell) -> bool {
    match rules {
        // Nine blasts that do not overlap.
        Rules::Plus => aim.row() % 3 == 2 && aim.column() % 3 == 2,
        // Every ship covers both colours of a chessboard.
        Rules::Classic => (aim.row() + aim.column()).is_multiple_of(2),
    }
}
