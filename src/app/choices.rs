//! The choices for a new game, which the profile remembers.

use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::MatchLength;
use crate::storage::Choices;

/// A single choice. The others stay as they are stored, since another tab may have changed them.
#[derive(Clone, Copy)]
pub(crate) enum Pick {
    RpsOpponent(RpsOpponent),
    MatchLength(MatchLength),
    BattleshipOpponent(BattleshipOpponent),
    Rules(Rules),
}

impl Pick {
    pub(super) fn apply(self, choices: &mut Choices) {
        match self {
            Self::RpsOpponent(opponent) => choices.rps_opponent = opponent,
            Self::MatchLength(length) => choices.match_length = length,
            Self::BattleshipOpponent(opponent) => choices.battleship_opponent = opponent,
            Self::Rules(rules) => choices.rules = rules,
        }
    }
}
