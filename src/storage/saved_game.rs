//! A game of any kind, as it is kept.

use super::GameId;
use crate::battleship::game::{BattleshipGame, Placing, SetupKind};
use crate::calendar::Moment;
use crate::rps::game::RpsGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) id: GameId,
    /// When its latest move was made.
    pub(crate) played: Moment,
    /// What games are sorted by: `played`, unless the clock was behind an earlier game's.
    pub(crate) order: Moment,
    pub(crate) game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Rps(RpsGame),
    Placing(Placing),
    Battle(Box<BattleshipGame>),
}

/// A player has one game of each kind to resume, at most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum GameKind {
    Rps,
    Battleship(SetupKind),
}

impl Game {
    pub(crate) fn kind(&self) -> GameKind {
        match self {
            Self::Rps(_) => GameKind::Rps,
            Self::Placing(placing) => GameKind::Battleship(placing.setup().into()),
            Self::Battle(game) => GameKind::Battleship(game.setup().into()),
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Rps(game) => game.outcome().is_some(),
            Self::Placing(_) => false,
            Self::Battle(game) => game.is_over(),
        }
    }

    /// Whether the history lists it.
    pub(crate) fn counts(&self) -> bool {
        match self {
            Self::Rps(game) => !game.is_void(),
            Self::Placing(placing) => placing.setup().counts(),
            Self::Battle(game) => game.setup().counts(),
        }
    }

    /// Whether this is `earlier`, played on as far or further.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Rps(game), Self::Rps(earlier)) => game.continues(earlier),
            (Self::Battle(game), Self::Battle(earlier)) => game.continues(earlier),
            (Self::Placing(placing), Self::Placing(earlier)) => placing.continues(earlier),
            (Self::Battle(_), Self::Placing(_)) => self.kind() == earlier.kind(),
            _ => false,
        }
    }
}

impl From<BattleshipGame> for Game {
    fn from(game: BattleshipGame) -> Self {
        Self::Battle(Box::new(game))
    }
}

impl From<Placing> for Game {
    fn from(placing: Placing) -> Self {
        Self::Placing(placing)
    }
}

impl From<RpsGame> for Game {
    fn from(game: RpsGame) -> Self {
        Self::Rps(game)
    }
}
