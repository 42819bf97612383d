//! The tutorial in a player's first battle: one tip before each of the first three shots.

use crate::battleship::game::BattleshipGame;
use crate::battleship::rules::ShipKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tutorial {
    BlastShape,
    Depths,
    Submarine,
}

impl Tutorial {
    /// Two people at one device can explain the game to each other, and rules with one depth need
    /// no explaining.
    fn applies_to(game: &BattleshipGame) -> bool {
        game.rules().has_subsea() && !game.facts().is_shared() && !game.facts().is_replay()
    }

    /// Returns the tip to show before the next shot, if there is one.
    pub(super) fn now(game: &BattleshipGame) -> Option<Self> {
        if game.is_over() || !Self::applies_to(game) {
            return None;
        }
        let board = game.battle().enemy_board().targeting();
        let is_submarine_afloat = board.afloat().any(|class| class.kind == ShipKind::Submarine);
        match board.shots().len() {
            0 => Some(Self::BlastShape),
            1 => Some(Self::Depths),
            2 if is_submarine_afloat => Some(Self::Submarine),
            _ => None,
        }
    }

    pub(super) fn has_run_its_course(game: &BattleshipGame) -> bool {
        Self::applies_to(game) && Self::now(game).is_none()
    }
}
