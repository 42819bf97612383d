//! A game as it is stored: its setup and the moves of both sides. Loading replays the moves.

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::battleship::{BattleRecord, PlacingRecord};
use super::rps::RpsRecord;
use super::{AsText, Record};
use crate::calendar::Timestamp;
use crate::duels::Duel;
use crate::notation::{Link, Notation};
use crate::people::Role;
use crate::storage::{Game, GameId, SavedGame};

#[serde_as]
#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct GameRecord {
    #[serde_as(as = "AsText")]
    pub(super) id: GameId,
    pub(super) played: u64,
    /// The order is stored only where it differs from `played`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) order: Option<u64>,
    pub(super) game: PlayRecord,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum PlayRecord {
    Rps(RpsRecord),
    Placing(PlacingRecord),
    Battle(BattleRecord),
    RpsDuel(Role, #[serde_as(as = "AsText")] Duel),
    Sent(#[serde_as(as = "AsText")] Link),
}

impl Record for GameRecord {
    type Value = SavedGame;

    fn of(saved: &SavedGame) -> Self {
        let game = match &saved.game {
            Game::Rps(game) => PlayRecord::Rps(RpsRecord::of(game)),
            Game::Placing(placing) => PlayRecord::Placing(PlacingRecord::of(placing)),
            Game::Battle(game) => PlayRecord::Battle(BattleRecord::of(game)),
            Game::RpsDuel(role, duel) => PlayRecord::RpsDuel(*role, Duel::Rps(duel.clone())),
            Game::Sent(link) => PlayRecord::Sent(link.clone()),
        };
        Self {
            id: saved.id.clone(),
            played: saved.played.0,
            order: (saved.order != saved.played).then_some(saved.order.0),
            game,
        }
    }

    fn open(self) -> Option<SavedGame> {
        let game = match self.game {
            PlayRecord::Rps(record) => Game::Rps(record.open()?),
            PlayRecord::Placing(record) => Game::Placing(record.open()?),
            PlayRecord::Battle(record) => record.open()?.into(),
            PlayRecord::RpsDuel(role, duel @ Duel::Rps(_)) => Game::of_duel(role, duel)?,
            PlayRecord::Sent(link) if sets_a_challenge(&link) => Game::Sent(link),
            PlayRecord::RpsDuel(..) | PlayRecord::Sent(_) => return None,
        };
        Some(SavedGame {
            id: self.id,
            played: Timestamp(self.played),
            order: Timestamp(self.order.unwrap_or(self.played)),
            game,
        })
    }
}

fn sets_a_challenge(link: &Link) -> bool {
    matches!(link, Link::Fleet(_) | Link::Challenge(_) | Link::Duel(_, Some(_)))
}

impl Notation for GameId {
    fn to_notation(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        Self::parse(text)
    }
}
