//! What a shooter can deduce from the targeting board before a shot.

use super::{per_cent, prior};
use crate::battleship::odds::{Berths, Odds, shortest_diagonals};
use crate::battleship::opponents::Hider;
use crate::battleship::rules::{Cell, CellSet, Depth, SIDE, Ship, ShipKind, TargetingBoard};

/// The smallest difference in chance, in percentage points, that the coach mentions.
pub(super) const CLEAR_GAP: u8 = 10;
/// The smallest chance, in per cent, at which the coach mentions the Submarine's likely depth.
pub(super) const LIKELY_PER_CENT: u8 = 60;

/// A position with its odds. `reason_for` is in `strengths.rs`, `reason_against` in `faults.rs`,
/// and `compare` in `comparison.rs`.
pub(crate) struct Knowledge<'a> {
    pub(super) board: &'a TargetingBoard,
    pub(super) odds: Odds,
    pub(super) hider: Option<Hider>,
    places: Vec<Place>,
}

/// A place where a ship afloat could lie, with the chance that it does.
#[derive(Clone, Copy)]
struct Place {
    ship: Ship,
    chance: f32,
}

/// What can be expected of one aim. Chances are in per cent.
pub(super) struct Prospect {
    pub(super) aim: Cell,
    pub(super) hit_chance: u8,
    pub(super) sink_chance: u8,
    /// The chance that the likeliest of its cells holds a ship that is already damaged.
    pub(super) damaged_ship_chance: u8,
    pub(super) blast: CellSet,
    /// The cells of the blast that no earlier shot has struck.
    pub(super) new_cells: CellSet,
    /// The new cells on which a ship could lie.
    pub(super) useful_cells: CellSet,
}

impl<'a> Knowledge<'a> {
    pub(crate) fn new(board: &'a TargetingBoard, hider: Option<Hider>) -> Self {
        Self::with_odds(board, Odds::new(board, &prior(board.rules(), hider)), hider)
    }

    pub(super) fn with_odds(board: &'a TargetingBoard, odds: Odds, hider: Option<Hider>) -> Self {
        let mut possible = Vec::new();
        for (berth, &chance) in Berths::of(board.rules()).all.iter().zip(odds.by_berth()) {
            if chance > 0.0 {
                possible.push(Place { ship: berth.ship, chance });
            }
        }
        let mut places = possible.clone();
        places.retain(|place| leaves_room(board, &place.ship, &possible));
        Self { board, odds, hider, places }
    }

    pub(super) fn prospect(&self, aim: Cell) -> Prospect {
        let new_cells = self.board.new_cells(aim);
        let of_damaged = self.odds.by_cell_of_damaged_ships();
        let odds = self.odds.of_shot(aim);
        Prospect {
            aim,
            hit_chance: per_cent(odds.of_hitting),
            sink_chance: per_cent(odds.of_sinking),
            damaged_ship_chance: new_cells
                .iter()
                .map(|cell| per_cent(of_damaged[cell.index()]))
                .max()
                .unwrap_or(0),
            blast: self.board.rules().blast_cells(aim),
            new_cells,
            useful_cells: self.cells_of_places_on(new_cells) & new_cells,
        }
    }

    /// The places that lie on any of these cells.
    pub(super) fn places_on(&self, cells: CellSet) -> impl Iterator<Item = &Ship> {
        self.places
            .iter()
            .map(|place| &place.ship)
            .filter(move |ship| ship.cells().intersects(cells))
    }

    /// The unstruck cells of the places that lie on any of these cells.
    pub(super) fn cells_of_places_on(&self, cells: CellSet) -> CellSet {
        let all = self.places_on(cells).fold(CellSet::EMPTY, |all, ship| all | ship.cells());
        all - self.board.struck()
    }

    /// The unstruck cells into which a damaged ship could extend.
    pub(super) fn cells_extending_hits(&self) -> CellSet {
        self.cells_of_places_on(self.board.open_hits())
    }

    /// Finds the latest open ping on whose ring this shot could hit. Gives that ping's shot, and the
    /// cells of its ring on which a ship could lie.
    pub(super) fn ring_reached_by(&self, shot: &Prospect) -> Option<(usize, CellSet)> {
        let mut pings = self.board.open_pings().into_iter().rev();
        let ping = pings.find(|ping| ping.ring().intersects(shot.useful_cells))?;
        Some((ping.shot, self.cells_of_places_on(ping.ring()) & ping.ring()))
    }

    /// The edge cells on which a ship could lie, if the hider is known to prefer them.
    pub(super) fn favoured_edge(&self, depth: Depth) -> CellSet {
        if !self.hider.is_some_and(Hider::favours_edge) {
            return CellSet::EMPTY;
        }
        let is_outermost = |line: u8| line == 1 || line == SIDE;
        let is_on_edge = |cell: &Cell| is_outermost(cell.row()) || is_outermost(cell.column());
        let edge: CellSet = depth.cells().filter(is_on_edge).collect();
        self.cells_of_places_on(edge) & edge
    }

    /// The chance that the Submarine is at this depth. Returns `None` unless it is the last ship,
    /// can dive and has not been hit.
    pub(super) fn chance_of_submarine_at(&self, depth: Depth) -> Option<u8> {
        let is_only_ship_left = self.board.afloat().all(|class| class.kind == ShipKind::Submarine);
        let can_dive = self.board.afloat().any(|class| class.can_dive());
        if !is_only_ship_left || !can_dive || !self.board.open_hits().is_empty() {
            return None;
        }
        let at_depth = self.places.iter().filter(|place| place.ship.start().depth() == depth);
        Some(per_cent(at_depth.map(|place| place.chance).sum()))
    }

    /// A shortest set of diagonals through `aim` that the shortest ship must cross. There is none
    /// while a damaged ship is afloat.
    pub(super) fn diagonals_through(&self, aim: Cell) -> Option<CellSet> {
        if !self.board.open_hits().is_empty() {
            return None;
        }
        let sought = self.board.shortest_afloat()?;
        let diagonals = shortest_diagonals(self.board, &self.odds);
        let rising: fn(Cell) -> u8 = |cell| cell.row() + cell.column();
        let falling: fn(Cell) -> u8 = |cell| cell.row() + SIDE - cell.column();
        for number in [rising, falling] {
            let is_in_step = |&cell: &Cell| number(cell).abs_diff(number(aim)) % sought.length == 0;
            let cells: CellSet = diagonals.iter().filter(is_in_step).collect();
            let escapes =
                |ship: &Ship| ship.kind() == sought.kind && !ship.cells().intersects(cells);
            if cells.contains(aim) && !self.places.iter().any(|place| escapes(&place.ship)) {
                return Some(cells);
            }
        }
        None
    }
}

/// Whether, with `ship` in its place, every open hit can still be explained and every other ship
/// still lie somewhere. Estimated odds keep some places for which that is not so.
fn leaves_room(board: &TargetingBoard, ship: &Ship, places: &[Place]) -> bool {
    let is_clear =
        |other: &&Ship| other.kind() != ship.kind() && !other.cells().intersects(ship.cells());
    let others = || places.iter().map(|place| &place.ship).filter(is_clear);
    let is_explained = |hit: Cell| others().any(|other| other.cells().contains(hit));
    let has_place =
        |kind: ShipKind| kind == ship.kind() || others().any(|other| other.kind() == kind);
    let hits_on_others = board.open_hits() - ship.cells();
    hits_on_others.iter().all(is_explained) && board.afloat().all(|class| has_place(class.kind))
}
