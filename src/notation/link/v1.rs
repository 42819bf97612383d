//! Version 1: a Battleship+ fleet, or a hunt of one. It names no one.

use std::iter::repeat_n;

use super::{Link, envelope};
use crate::battleship::game::{BattleshipGame, Fleets, Move, Setup};
use crate::battleship::rules::{Cell, Fleet, Rules, Seat};
use crate::notation::fleet::{pack_fleet, unpack_fleet};

pub(super) const VERSION: char = '1';

pub(super) fn write_fleet(fleet: &Fleet) -> String {
    code(&pack_fleet(fleet))
}

pub(super) fn write_hunt(hunt: &BattleshipGame) -> String {
    let mut body = pack_fleet(hunt.battle().enemy_board().fleet());
    body.push(hunt.hints().min(255) as u8);
    body.extend(hunt.aims().map(|aim| aim.index() as u8));
    code(&body)
}

fn code(body: &[u8]) -> String {
    format!("{VERSION}{}", envelope::wrap(VERSION, body))
}

/// `digits` is all that follows the version.
pub(super) fn read(digits: &str) -> Option<Link> {
    let body = envelope::unwrap(VERSION, digits)?;
    let (fleet, hunt) = body.split_at_checked(3)?;
    let fleet = unpack_fleet(Rules::Plus, fleet)?;
    let Some((&hints, aims)) = hunt.split_first() else {
        return Some(Link::Fleet(fleet));
    };
    let shots = aims.iter().map(|&aim| Cell::from_index(aim.into()).map(Move::Fire));
    let moves: Vec<Move> =
        repeat_n(Some(Move::Hint), hints.into()).chain(shots).collect::<Option<_>>()?;
    let mut hunt = BattleshipGame::replay(Setup::FriendHunt, Fleets::hunted(fleet), moves)?;
    // A result that ends with ships afloat was given up.
    if !hunt.is_over() {
        hunt.play(Move::Resign(Seat::First)).ok()?;
    }
    Some(Link::Hunt(Box::new(hunt)))
}
