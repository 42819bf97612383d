//! The tips before the first shots of a player's first battle, and of their first Sonar battle.

use crate::battleship::game::BattleshipGame;
use crate::battleship::rules::ShipKind;
use crate::storage::Profile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tutorial {
    BlastShape,
    Depths,
    Submarine,
    Range,
    Ring,
}

impl Tutorial {
    /// Two people at one device can explain the game to each other, and rules with one depth need
    /// no explaining. A mission has a clue instead.
    fn is_due(game: &BattleshipGame, profile: &Profile) -> bool {
        let rules = game.rules();
        let is_known =
            if rules.tells_range() { profile.knows_sonar } else { profile.knows_battleship };
        !is_known
            && rules.has_subsea()
            && !game.facts().is_shared()
            && !game.facts().is_replay()
            && game.facts().mission.is_none()
    }

    /// Returns the tip to show before the next shot, if there is one.
    pub(super) fn now(game: &BattleshipGame, profile: &Profile) -> Option<Self> {
        if game.is_over() || !Self::is_due(game, profile) {
            return None;
        }
        let board = game.battle().enemy_board().targeting();
        let tips: &[Self] = if game.rules().tells_range() {
            &[Self::Range, Self::Ring]
        } else if board.afloat().any(|class| class.kind == ShipKind::Submarine) {
            &[Self::BlastShape, Self::Depths, Self::Submarine]
        } else {
            &[Self::BlastShape, Self::Depths]
        };
        tips.get(board.shots().len()).copied()
    }

    pub(super) fn has_run_its_course(game: &BattleshipGame, profile: &Profile) -> bool {
        Self::is_due(game, profile) && Self::now(game, profile).is_none()
    }

    pub(super) fn end(game: &BattleshipGame, profile: &mut Profile) {
        if game.rules().tells_range() {
            profile.knows_sonar = true;
        } else {
            profile.knows_battleship = true;
        }
    }

    /// The first tip of each kind comes with an example blast on the board.
    pub(crate) fn shows_blast(self) -> bool {
        matches!(self, Self::BlastShape | Self::Range)
    }
}
