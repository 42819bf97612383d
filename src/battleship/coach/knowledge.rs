//! What a shooter can work out before a shot.

use super::{per_cent, prior};
use crate::battleship::odds::{Berths, Odds, pattern};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Cell, CellSet, Depth, Rules, SIDE, Ship, TargetingBoard};

/// A gap in chances, in per cent, that is worth a sentence.
pub(super) const CLEARLY: u8 = 10;
/// From this chance on, in per cent, the Submarine's depth is worth a sentence.
pub(super) const LIKELY: u8 = 60;

/// A position, ready to be asked for its `reason_for` or `reason_against` a shot.
pub(crate) struct Knowledge<'a> {
    pub(super) board: &'a TargetingBoard,
    pub(super) odds: Odds,
    pub(super) hider: Option<BattleshipOpponent>,
    /// Each place where a ship afloat could lie, with its chance.
    places: Vec<(Ship, f32)>,
}

/// What can be expected of one aim. Chances are in per cent.
pub(super) struct Prospect {
    pub(super) aim: Cell,
    pub(super) hits: u8,
    pub(super) sinks: u8,
    /// The chance of its likeliest cell to hold a ship that is already damaged.
    pub(super) follows_up: u8,
    pub(super) blast: CellSet,
    pub(super) fresh: CellSet,
    /// The fresh cells on which a ship could lie.
    pub(super) live: CellSet,
}

impl<'a> Knowledge<'a> {
    pub(crate) fn new(board: &'a TargetingBoard, hider: Option<BattleshipOpponent>) -> Self {
        Self::with_odds(board, Odds::new(board, &prior(board.rules(), hider)), hider)
    }

    pub(super) fn with_odds(
        board: &'a TargetingBoard,
        odds: Odds,
        hider: Option<BattleshipOpponent>,
    ) -> Self {
        let berths = Berths::of(board.rules()).all.iter().map(|berth| berth.ship);
        let chances = odds.by_berth().iter().copied();
        let rough: Vec<(Ship, f32)> = berths.zip(chances).filter(|it| it.1 > 0.0).collect();
        let places = rough.iter().copied().filter(|it| leaves_room(board, &it.0, &rough)).collect();
        Self { board, odds, hider, places }
    }

    pub(super) fn prospect(&self, aim: Cell) -> Prospect {
        let (fresh, damaged) = (self.board.fresh(aim), self.odds.by_cell_if_damaged(true));
        let (hits, sinks) = self.odds.of_hitting_and_sinking(aim);
        Prospect {
            aim,
            hits: per_cent(hits),
            sinks: per_cent(sinks),
            follows_up: fresh.iter().map(|it| per_cent(damaged[it.index()])).max().unwrap_or(0),
            blast: self.board.rules().blast(aim),
            fresh,
            live: self.water_reached(fresh) & fresh,
        }
    }

    /// The places that lie on any of these cells.
    pub(super) fn places_on(&self, cells: CellSet) -> impl Iterator<Item = &Ship> {
        self.places.iter().map(|(ship, _)| ship).filter(move |ship| ship.cells().meets(cells))
    }

    /// The unstruck cells of those places.
    pub(super) fn water_reached(&self, cells: CellSet) -> CellSet {
        let all = self.places_on(cells).fold(CellSet::EMPTY, |all, ship| all | ship.cells());
        all - self.board.struck()
    }

    /// Where a damaged ship could go on.
    pub(super) fn water_by_hits(&self) -> CellSet {
        self.water_reached(self.board.open_hits())
    }

    /// The border cells on which a ship could lie, if the hider is known to like them.
    pub(super) fn favoured_border(&self, depth: Depth) -> CellSet {
        let is_on_border =
            |cell: &Cell| matches!((cell.row(), cell.column()), (1 | SIDE, _) | (_, 1 | SIDE));
        let border: CellSet = depth.cells().filter(is_on_border).collect();
        let is_favoured = self.hider == Some(BattleshipOpponent::Admiral);
        if is_favoured { self.water_reached(border) & border } else { CellSet::EMPTY }
    }

    /// The chance that the last ship is at this depth, if it has a choice and has not been hit.
    pub(super) fn chance_of_depth(&self, depth: Depth) -> Option<u8> {
        self.board.afloat().next().filter(|largest| largest.depths.len() > 1)?;
        let there = self.places.iter().filter(|(ship, _)| ship.start().depth() == depth);
        self.board.open_hits().is_empty().then(|| per_cent(there.map(|it| it.1).sum()))
    }

    /// In Classic, a shortest set of diagonals through `aim` that the smallest ship must cross.
    pub(super) fn diagonals_through(&self, aim: Cell) -> Option<CellSet> {
        let is_searching =
            self.board.rules() == Rules::Classic && self.board.open_hits().is_empty();
        let smallest = self.board.afloat().last().filter(|_| is_searching)?;
        let shortest = pattern(self.board, &self.odds);
        let slants: [fn(Cell) -> u8; 2] =
            [|cell| cell.row() + cell.column(), |cell| cell.row() + SIDE - cell.column()];
        let sets = slants.map(|slant| {
            let is_in_step = |&cell: &Cell| slant(cell).abs_diff(slant(aim)) % smallest.length == 0;
            shortest.iter().filter(is_in_step).collect::<CellSet>()
        });
        sets.into_iter().find(|&cells| {
            let escapes = |ship: &Ship| ship.kind() == smallest.kind && !ship.cells().meets(cells);
            cells.contains(aim) && !self.places.iter().any(|(ship, _)| escapes(ship))
        })
    }
}

/// Early in Classic the odds are estimates, and keep places that would shut another ship out.
fn leaves_room(board: &TargetingBoard, ship: &Ship, places: &[(Ship, f32)]) -> bool {
    let others = || {
        let is_clear = |it: &&Ship| it.kind() != ship.kind() && !it.cells().meets(ship.cells());
        places.iter().map(|(other, _)| other).filter(is_clear)
    };
    let mut unexplained = (board.open_hits() - ship.cells()).iter();
    unexplained.all(|hit| others().any(|other| other.cells().contains(hit)))
        && board
            .afloat()
            .all(|it| it.kind == ship.kind() || others().any(|other| other.kind() == it.kind))
}
