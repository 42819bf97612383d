//! A game as it is stored: its setup and the moves of both sides. Reading plays them again.

use serde::{Deserialize, Serialize};

use super::battleship::BattleshipRecord;
use super::rps::RpsRecord;
use super::{Unreadable, VERSION, decode, encode};
use crate::calendar::Moment;
use crate::storage::{Game, GameId, SavedGame};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct GameRecord {
    pub(in crate::storage) version: u32,
    id: String,
    played: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    rps: Option<RpsRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    battleship: Option<BattleshipRecord>,
}

impl GameRecord {
    pub(in crate::storage) fn write(saved: &SavedGame) -> String {
        let (rps, battleship) = match &saved.game {
            Game::Rps(game) => (Some(RpsRecord::of(game)), None),
            Game::Placing(placing) => (None, Some(BattleshipRecord::of_placing(placing))),
            Game::Battle(game) => (None, Some(BattleshipRecord::of_battle(game))),
        };
        let (id, played) = (saved.id.to_string(), saved.played.0);
        encode(&Self { version: VERSION, id, played, rps, battleship })
    }

    pub(in crate::storage) fn read(text: &str) -> Result<SavedGame, Unreadable> {
        decode(text, Self::open)
    }

    pub(in crate::storage) fn open(self) -> Option<SavedGame> {
        let game = match (self.rps, self.battleship) {
            (Some(record), None) => Game::Rps(record.open()?),
            (None, Some(record)) => record.open()?,
            _ => return None,
        };
        Some(SavedGame { id: GameId::parse(&self.id)?, played: Moment(self.played), game })
    }
}
