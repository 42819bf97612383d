//! The score of a finished hunt, compared with par.

use crate::battleship::game::BattleshipGame;
use crate::battleship::odds::par::par;
use crate::battleship::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HuntScore {
    pub(crate) shots: usize,
    pub(crate) par: usize,
    pub(crate) hints: usize,
    pub(crate) has_resigned: bool,
}

impl HuntScore {
    /// Returns `None` until the game is over, since par would hint at where the fleet is.
    pub(crate) fn of(game: &BattleshipGame) -> Option<Self> {
        if !game.is_over() || !game.facts().has_par() {
            return None;
        }
        let fixed_par = game.facts().daily.and_then(|daily| daily.kind.fixed_par());
        Some(Self::with_par(
            game,
            fixed_par.map_or_else(|| par(&game.fleets().second), usize::from),
        ))
    }

    /// Scores a finished hunt whose par has been found already.
    pub(crate) fn with_par(game: &BattleshipGame, par: usize) -> Self {
        Self {
            shots: game.battle().shot_count(Seat::First),
            par,
            hints: game.hints(),
            has_resigned: game.battle().resigned().is_some(),
        }
    }
}
