//! A kind of game as it is stored, in a profile's list of the latest games.

use serde::{Deserialize, Serialize};

use crate::battleship::game::SetupKind;
use crate::storage::GameKind;

/// A profile lists its latest games in the order of these variants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum GameKindRecord {
    Rps,
    Battleship,
    PassAndPlay,
    Challenge,
    Hunt,
    Duel,
    Daily,
    Practice,
    RpsDuel,
    Sent,
    MindTest,
    Mission,
    RpsMission,
}

impl GameKindRecord {
    pub(super) fn of(kind: GameKind) -> Self {
        match kind {
            GameKind::Rps => Self::Rps,
            GameKind::Battleship(SetupKind::Computer) => Self::Battleship,
            GameKind::Battleship(SetupKind::PassAndPlay) => Self::PassAndPlay,
            GameKind::Battleship(SetupKind::Challenge) => Self::Challenge,
            GameKind::Battleship(SetupKind::FriendHunt) => Self::Hunt,
            GameKind::Battleship(SetupKind::Duel) => Self::Duel,
            GameKind::Battleship(SetupKind::Daily) => Self::Daily,
            GameKind::Battleship(SetupKind::Practice) => Self::Practice,
            GameKind::RpsDuel => Self::RpsDuel,
            GameKind::Sent => Self::Sent,
            GameKind::MindTest => Self::MindTest,
            GameKind::Battleship(SetupKind::Mission) => Self::Mission,
            GameKind::RpsMission => Self::RpsMission,
        }
    }

    pub(super) fn open(self) -> GameKind {
        match self {
            Self::Rps => GameKind::Rps,
            Self::Battleship => GameKind::Battleship(SetupKind::Computer),
            Self::PassAndPlay => GameKind::Battleship(SetupKind::PassAndPlay),
            Self::Challenge => GameKind::Battleship(SetupKind::Challenge),
            Self::Hunt => GameKind::Battleship(SetupKind::FriendHunt),
            Self::Duel => GameKind::Battleship(SetupKind::Duel),
            Self::Daily => GameKind::Battleship(SetupKind::Daily),
            Self::Practice => GameKind::Battleship(SetupKind::Practice),
            Self::RpsDuel => GameKind::RpsDuel,
            Self::Sent => GameKind::Sent,
            Self::MindTest => GameKind::MindTest,
            Self::Mission => GameKind::Battleship(SetupKind::Mission),
            Self::RpsMission => GameKind::RpsMission,
        }
    }
}
