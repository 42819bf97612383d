//! Test helpers that build Battleship+ cells, fleets and games from short texts.

use crate::battleship::game::{BattleshipGame, Fleets, Move, Setup};
pub(crate) use crate::battleship::odds::survey::every_fleet;
use crate::battleship::rules::{Cell, CellSet, Fleet, Rules};
use crate::notation::{Notation, read_fleet, read_position};
use crate::seal::Nonce;

pub(crate) const NONCE: &str = "000102030405060708090a0b0c0d0e0f";
/// Shots at `2,2,1` and `2,5,1` sink this fleet.
pub(crate) const CORNER_FLEET: &str = "Carrier 1,1,1 horizontal; Submarine 2,1,1 horizontal";

/// Parses `row,column,depth`, where depth 1 is the surface and 0 is the subsea.
pub(crate) fn at(position: &str) -> Cell {
    read_position(Rules::Plus, position).unwrap()
}

pub(crate) fn cells(positions: &str) -> CellSet {
    positions.split_whitespace().map(at).collect()
}

pub(crate) fn fleet(text: &str) -> Fleet {
    read_fleet(Rules::Plus, text).unwrap()
}

/// Parses moves with spaces between them, such as `2,2,1 hint resign-1`. A move is a shot at
/// `row,column,depth`, a hint, or the resignation of seat 1 or 2.
pub(crate) fn moves(text: &str) -> Vec<Move> {
    Notation::read(text).unwrap()
}

pub(crate) fn hunt(setup: Setup, ships: &str, played: &str) -> BattleshipGame {
    BattleshipGame::replay(setup, Fleets::hunted(fleet(ships)), moves(played)).unwrap()
}

/// A battle against Cadet, with `CORNER_FLEET` on both sides. `played` has the moves of both seats,
/// as `moves` parses them: the shots alternate, and the player's comes first.
pub(crate) fn battle_against_cadet(played: &str) -> BattleshipGame {
    let first = Some(fleet(CORNER_FLEET));
    let nonce = Nonce::parse(NONCE);
    let fleets = Fleets { nonce, ..Fleets::unsealed(first, fleet(CORNER_FLEET)) };
    BattleshipGame::replay(Setup::Computer(Default::default()), fleets, moves(played)).unwrap()
}
