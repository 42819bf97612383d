//! Links of version 1, which hold a Battleship+ fleet or a hunt of one, and name no one.

use super::{Link, envelope};
use crate::battleship::game::{BattleshipGame, Fleets, Move, Setup};
use crate::battleship::rules::{Cell, Fleet, Rules, Seat};
use crate::notation::fleet::{pack_fleet, packed_length, unpack_fleet};

pub(super) const VERSION: char = '1';
pub(super) const RULES: Rules = Rules::Plus;

pub(super) fn write_fleet(fleet: &Fleet) -> String {
    code(&pack_fleet(fleet))
}

pub(super) fn write_hunt(hunt: &BattleshipGame) -> String {
    let mut body = pack_fleet(hunt.battle().enemy_board().fleet());
    body.push(u8::try_from(hunt.hints()).unwrap_or(u8::MAX));
    body.extend(hunt.aims().map(|aim| aim.index() as u8));
    code(&body)
}

fn code(body: &[u8]) -> String {
    format!("{VERSION}{}", envelope::wrap(VERSION, body))
}

/// `digits` is all that follows the version.
pub(super) fn read(digits: &str) -> Option<Link> {
    let body = envelope::unwrap(VERSION, digits)?;
    let (fleet, hunt) = body.split_at_checked(packed_length(RULES))?;
    let fleet = unpack_fleet(RULES, fleet)?;
    let Some((&hints, aims)) = hunt.split_first() else {
        return Some(Link::Fleet(fleet));
    };
    let mut moves = vec![Move::Hint; hints.into()];
    for &aim in aims {
        moves.push(Move::Fire(Cell::from_index(aim.into())?));
    }
    let mut hunt = BattleshipGame::replay(Setup::FriendHunt, Fleets::hunted(fleet), moves)?;
    // A result that ends with ships afloat was given up.
    if !hunt.is_over() {
        hunt.play(Move::Resign(Seat::First)).ok()?;
    }
    Some(Link::Hunt(Box::new(hunt)))
}
