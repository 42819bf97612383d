//! The computer's side. An opponent is given a `TargetingBoard`, which holds no fleet that is
//! afloat.

mod admiral;
mod cadet;
mod captain;
mod habits;
pub(crate) mod hiding;
#[cfg(test)]
mod tests;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use crate::battleship::odds::Prior;
use crate::battleship::rules::{Cell, Fleet, Rules, TargetingBoard};
use admiral::Admiral;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BattleshipOpponent {
    #[default]
    Cadet,
    Captain,
    Admiral,
}

impl BattleshipOpponent {
    pub(crate) const ALL: [Self; 3] = [Self::Cadet, Self::Captain, Self::Admiral];

    pub(crate) fn hide(self, rules: Rules, rng: &mut impl Rng) -> Fleet {
        match self {
            Self::Cadet | Self::Captain => Fleet::random(rules, rng),
            Self::Admiral => self.hiding(rules).draw(rng),
        }
    }

    /// The odds with which `hide` picks each fleet. They are no secret: the coach uses them.
    pub(crate) fn hiding(self, rules: Rules) -> Prior {
        match self {
            Self::Cadet | Self::Captain => Prior::uniform(rules),
            Self::Admiral => hiding::prior(rules),
        }
    }
}

/// An opponent ready to fire in one game.
pub(crate) struct Gunner {
    strategy: Strategy,
    seed: u64,
}

enum Strategy {
    Cadet,
    Captain,
    Admiral(Admiral),
}

impl Gunner {
    /// How many of a player's fleets are worth keeping for `new`.
    pub(crate) const FLEETS_REMEMBERED: usize = 40;

    /// `earlier` is the fleets that this player hid in finished games, oldest first.
    pub(crate) fn new(
        opponent: BattleshipOpponent,
        rules: Rules,
        earlier: &[Fleet],
        seed: u64,
    ) -> Self {
        let recent = &earlier[earlier.len().saturating_sub(Self::FLEETS_REMEMBERED)..];
        let strategy = match opponent {
            BattleshipOpponent::Cadet => Strategy::Cadet,
            BattleshipOpponent::Captain => Strategy::Captain,
            BattleshipOpponent::Admiral => Strategy::Admiral(Admiral::new(rules, recent, seed)),
        };
        Self { strategy, seed }
    }

    /// Whether it has learnt anything from the earlier fleets.
    pub(crate) fn has_habit(&self) -> bool {
        matches!(&self.strategy, Strategy::Admiral(admiral) if admiral.has_habit())
    }

    /// Where it expects the player's fleet, if it has learnt anything. The coach grades it by this.
    pub(crate) fn expectation(&self, rules: Rules) -> Option<Prior> {
        match &self.strategy {
            Strategy::Cadet | Strategy::Captain => None,
            Strategy::Admiral(admiral) => admiral.expectation(rules),
        }
    }

    /// The same seed and targeting board always get the same aim, so a reload or a second tab
    /// cannot change a reply. `None` only when nothing is left to fire at.
    pub(crate) fn aim(&self, board: &TargetingBoard) -> Option<Cell> {
        let rng = &mut StdRng::seed_from_u64(self.seed.rotate_left(8) ^ board.shots().len() as u64);
        match &self.strategy {
            Strategy::Cadet => cadet::aim(board, rng),
            Strategy::Captain => captain::aim(board, rng),
            Strategy::Admiral(admiral) => admiral.aim(board),
        }
    }
}
