//! The games that start with one press.

use crate::battleship::game::SetupKind;
use crate::battleship::rules::Rules;
use crate::goals::Opponent;
use crate::storage::{Choices, GameKind};

/// A game with nothing to set up, against the opponent that was last chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quick {
    Battle,
    Classic,
    Match,
}

impl Quick {
    pub(super) fn kind(self) -> GameKind {
        match self {
            Self::Battle | Self::Classic => GameKind::Battleship(SetupKind::Computer),
            Self::Match => GameKind::Rps,
        }
    }

    /// Only a battle has a choice of rules.
    pub(super) fn rules(self) -> Option<Rules> {
        match self {
            Self::Battle => Some(Rules::Plus),
            Self::Classic => Some(Rules::Classic),
            Self::Match => None,
        }
    }

    pub(super) fn opponent(self, chosen: Choices) -> Opponent {
        match self {
            Self::Battle | Self::Classic => Opponent::Battleship(chosen.battleship_opponent),
            Self::Match => Opponent::Rps(chosen.rps_opponent),
        }
    }
}
