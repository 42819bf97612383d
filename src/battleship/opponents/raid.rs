//! A shooter that follows a route which is fixed before the player hides. Missions use it.

use crate::battleship::odds::par::greedy_aim;
use crate::battleship::rules::{Cell, TargetingBoard};
use crate::ordering::sort_by_key;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Raid {
    /// The aims, in order. The raid has as many shots.
    pub(crate) route: Vec<Cell>,
    /// The player is shown this many of the first aims.
    pub(crate) shown: usize,
    /// After a sinking, it leaves the route and searches both depths around the wreck.
    pub(crate) circles_wrecks: bool,
}

impl Raid {
    pub(crate) fn shown_aims(&self) -> Vec<Cell> {
        self.route.iter().copied().take(self.shown).collect()
    }

    /// Nothing is left to chance, so the result depends only on where the player hid.
    pub(crate) fn aim(&self, board: &TargetingBoard) -> Option<Cell> {
        if !board.open_hits().is_empty() {
            return greedy_aim(board);
        }
        let mut aims = self.route.clone();
        if self.circles_wrecks
            && let Some(wreck) = board.sunk().first()
        {
            aims = board.legal_aims().collect();
            sort_by_key(&mut aims, |aim| {
                wreck.cells().iter().map(|cell| cell.distance(*aim)).min()
            });
        }
        aims.into_iter().chain(board.legal_aims()).find(|&aim| board.check(aim).is_ok())
    }
}
