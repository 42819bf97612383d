//! Chooses an opponent's shots in one game. It is given only a `TargetingBoard`, so it cannot see
//! any ship that is afloat.

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::by_odds::OddsShooter;
use super::{Aims, BattleshipOpponent, SearchPlan, Thought, at_random, by_pattern};
use crate::battleship::odds::Prior;
use crate::battleship::rules::{Cell, Fleet, Rules, TargetingBoard};

pub(crate) struct Gunner {
    strategy: Strategy,
    seed: u64,
}

/// A way of aiming, with what it needs to keep through a game.
enum Strategy {
    AtRandom,
    ByPattern,
    ByOdds(OddsShooter),
}

impl Gunner {
    /// How many of the player's latest fleets `new` uses. Storage keeps no more than this.
    pub(crate) const FLEETS_REMEMBERED: usize = 40;

    /// `earlier` is the fleets that this player hid in finished games, oldest first.
    pub(crate) fn new(
        opponent: BattleshipOpponent,
        rules: Rules,
        earlier: &[Fleet],
        seed: u64,
    ) -> Self {
        Self::following(None, opponent, rules, earlier, seed)
    }

    /// With a plan it is wary, and no longer assumes a random fleet.
    pub(crate) fn following(
        plan: Option<SearchPlan>,
        opponent: BattleshipOpponent,
        rules: Rules,
        earlier: &[Fleet],
        seed: u64,
    ) -> Self {
        let strategy = match opponent.traits().aims {
            Aims::AtRandom => Strategy::AtRandom,
            Aims::ByPattern => Strategy::ByPattern,
            Aims::ByOdds { learns } => {
                let recent = &earlier[earlier.len().saturating_sub(Self::FLEETS_REMEMBERED)..];
                let remembered = if learns { recent } else { &[] };
                Strategy::ByOdds(OddsShooter::new(rules, remembered, seed, plan))
            }
        };
        Self { strategy, seed }
    }

    /// Whether it has found a habit in the player's earlier fleets.
    pub(crate) fn has_found_habit(&self) -> bool {
        matches!(&self.strategy, Strategy::ByOdds(shooter) if shooter.has_found_habit())
    }

    /// Where the player's earlier fleets say that this one is, if they show a habit.
    pub(crate) fn habit(&self, rules: Rules) -> Option<Prior> {
        match &self.strategy {
            Strategy::AtRandom | Strategy::ByPattern => None,
            Strategy::ByOdds(shooter) => shooter.habit(rules),
        }
    }

    /// Where it expects the player's fleet, if it has a habit or a plan to go by. The coach grades
    /// the opponent's shots with this prior.
    pub(crate) fn expectation(&self, rules: Rules) -> Option<Prior> {
        match &self.strategy {
            Strategy::AtRandom | Strategy::ByPattern => None,
            Strategy::ByOdds(shooter) => shooter.expectation(rules),
        }
    }

    /// The same seed and targeting board always get the same aim, so a reload or a second tab
    /// cannot change a reply. Returns `None` only when nothing is left to fire at.
    pub(crate) fn aim(&self, board: &TargetingBoard) -> Option<Cell> {
        self.think(board).aim()
    }

    /// Begins what `aim` does all at once.
    pub(crate) fn think(&self, board: &TargetingBoard) -> Thought {
        let seed_of_turn = self.seed.rotate_left(8) ^ board.shots().len() as u64;
        let rng = &mut StdRng::seed_from_u64(seed_of_turn);
        match &self.strategy {
            Strategy::AtRandom => Thought::Decided(at_random::aim(board, rng)),
            Strategy::ByPattern => Thought::Decided(by_pattern::aim(board, rng)),
            Strategy::ByOdds(shooter) => shooter.think(board),
        }
    }
}
