//! The counts shown when a game ends.

use super::{Outcome, Round, Weapon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) wins: usize,
    pub(crate) losses: usize,
    pub(crate) ties: usize,
    chosen: [usize; 3],
}

impl Score {
    pub(crate) fn count(&mut self, round: Round) {
        match round.outcome() {
            Outcome::Win => self.wins += 1,
            Outcome::Loss => self.losses += 1,
            Outcome::Tie => self.ties += 1,
        }
        self.chosen[round.player as usize] += 1;
    }

    /// How many times the player chose this weapon.
    pub(crate) fn chosen(&self, weapon: Weapon) -> usize {
        self.chosen[weapon as usize]
    }
}
