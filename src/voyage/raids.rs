//! Draws the route of a raid, from which the player hides a Battleship+ fleet.

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::battleship::opponents::Raid;
use crate::battleship::rules::{Cell, CellSet, Depth, Rules, Symmetry};
use crate::ordering::sort_by_key;

/// Blasts on these lines cover the board from side to side.
const WHOLE_WIDTH: [u8; 4] = [2, 5, 8, 9];
/// Blasts on each of these sets of lines leave one line free: the 1st, 4th, 7th or 10th.
const WITH_A_LANE: [[u8; 3]; 4] = [[3, 6, 9], [2, 6, 9], [2, 5, 9], [2, 5, 8]];
const MIRRORED_AT_EACH_DEPTH: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RaidKind {
    /// It sweeps two bands of the surface, from a corner.
    Sweep,
    /// It covers both depths with blasts that leave a row and a column between them.
    Lanes,
    /// It fires at random, and then at the mirror image of each shot, left to right.
    Mirror,
    /// It sweeps the whole surface, but stays by the first ship that it sinks.
    Bloodhound,
}

impl RaidKind {
    pub(super) fn draw(self, rng: &mut impl Rng) -> Raid {
        let symmetry = Symmetry::new(rng.random());
        let turned = |route: Vec<Cell>| route.into_iter().map(|aim| symmetry.cell(aim)).collect();
        let (route, shown) = match self {
            Self::Sweep => (turned(sweep(&WHOLE_WIDTH[..2], &WHOLE_WIDTH)), 3),
            Self::Lanes => {
                let [rows, columns] =
                    [(); 2].map(|()| WITH_A_LANE[rng.random_range(0..WITH_A_LANE.len())]);
                let mut surface = sweep(&rows, &columns);
                // Three shots on a diagonal come first, and so show every row and column.
                let is_on_diagonal = |aim: &Cell| {
                    rows.into_iter().zip(columns).any(|it| it == (aim.row(), aim.column()))
                };
                sort_by_key(&mut surface, |aim| !is_on_diagonal(aim));
                (turned(at_both_depths(surface)), rows.len())
            }
            Self::Mirror => (mirrored_route(rng), 2 * MIRRORED_AT_EACH_DEPTH),
            Self::Bloodhound => (turned(sweep(&WHOLE_WIDTH, &WHOLE_WIDTH)), 3),
        };
        Raid { route, shown, circles_wrecks: self == Self::Bloodhound }
    }
}

/// Goes along the surface, and back along the next row.
fn sweep(rows: &[u8], columns: &[u8]) -> Vec<Cell> {
    let mut columns = columns.to_vec();
    let mut route = Vec::new();
    for &row in rows {
        route.extend(columns.iter().filter_map(|&column| Cell::new(row, column, Depth::Surface)));
        columns.reverse();
    }
    route
}

fn at_both_depths(surface: Vec<Cell>) -> Vec<Cell> {
    let subsea = surface.iter().map(|aim| aim.at_depth(Depth::Subsea));
    surface.iter().copied().chain(subsea).collect()
}

/// Draws a route that leaves room for the Carrier on the surface, and for the Submarine below.
fn mirrored_route(rng: &mut impl Rng) -> Vec<Cell> {
    let left_to_right = Symmetry::new(2);
    let rules = Rules::Plus;
    loop {
        let mut shown = Vec::new();
        let mut struck = CellSet::EMPTY;
        for &depth in rules.depths() {
            for _ in 0..MIRRORED_AT_EACH_DEPTH {
                let is_mostly_new = |&aim: &Cell| (rules.blast_cells(aim) - struck).len() >= 7;
                let aims: Vec<Cell> = depth.cells().filter(is_mostly_new).collect();
                let Some(&aim) = aims.choose(rng) else { continue };
                struck |= rules.blast_cells(aim) | rules.blast_cells(left_to_right.cell(aim));
                shown.push(aim);
            }
        }
        let has_room = rules.classes().iter().zip(rules.depths()).all(|(class, &depth)| {
            class
                .placements()
                .any(|ship| ship.start().depth() == depth && !ship.cells().intersects(struck))
        });
        if has_room && shown.len() == 2 * MIRRORED_AT_EACH_DEPTH {
            let images = shown.iter().map(|&aim| left_to_right.cell(aim));
            return shown.iter().copied().chain(images).collect();
        }
    }
}
