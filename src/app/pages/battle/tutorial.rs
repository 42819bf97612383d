//! The first battle explains itself, one fact before each of its first shots.

use crate::battleship::game::BattleshipGame;
use crate::battleship::rules::{Seat, ShipKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tutorial {
    Blast,
    Depths,
    Submarine,
}

impl Tutorial {
    /// Two people at one device can explain it to each other, and Classic needs no lesson.
    pub(super) fn applies_to(game: &BattleshipGame) -> bool {
        game.rules().has_subsea() && !game.setup().is_shared() && !game.is_watched()
    }

    pub(super) fn now(game: &BattleshipGame) -> Option<Self> {
        let board = game.battle().facing(Seat::First).targeting();
        let is_hidden = board.afloat().any(|class| class.kind == ShipKind::Submarine);
        match board.shots().len() {
            _ if game.is_over() || !Self::applies_to(game) => None,
            0 => Some(Self::Blast),
            1 => Some(Self::Depths),
            2 if is_hidden => Some(Self::Submarine),
            _ => None,
        }
    }
}
