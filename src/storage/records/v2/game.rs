//! A version 2 game. A battle now names its rules. Every other change is a field that may be absent.

use serde::Deserialize;

use super::{FromV2, rules_of};
use crate::battleship::game::Move;
use crate::duels::Duel;
use crate::notation::Link;
use crate::people::Role;
use crate::seal::Nonce;
use crate::storage::GameId;
use crate::storage::records::battleship::{BattleRecord, PlacingRecord, SetupRecord};
use crate::storage::records::game::PlayRecord;
use crate::storage::records::rps::RpsRecord;
use crate::storage::records::{GameRecord, Spelt};

#[derive(Deserialize)]
pub(in crate::storage) struct GameV2 {
    id: Spelt<GameId>,
    played: u64,
    order: Option<u64>,
    game: PlayV2,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum PlayV2 {
    Rps(RpsRecord),
    Placing(PlacingRecord),
    Battle(BattleV2),
    RpsDuel(Spelt<Role>, Spelt<Duel>),
    Sent(Spelt<Link>),
}

#[derive(Deserialize)]
struct BattleV2 {
    setup: SetupRecord,
    first_fleet: Option<String>,
    second_fleet: String,
    nonce: Option<Spelt<Nonce>>,
    recalled: Option<String>,
    moves: Spelt<Vec<Move>>,
}

impl FromV2 for GameRecord {
    type V2 = GameV2;

    fn from_v2(old: GameV2) -> Option<Self> {
        let game = match old.game {
            PlayV2::Rps(record) => PlayRecord::Rps(record),
            PlayV2::Placing(record) => PlayRecord::Placing(record),
            PlayV2::Battle(battle) => PlayRecord::Battle(battle.convert()?),
            PlayV2::RpsDuel(role, duel) => PlayRecord::RpsDuel(role, duel),
            PlayV2::Sent(link) => PlayRecord::Sent(link),
        };
        Some(Self { id: old.id, played: old.played, order: old.order, game })
    }
}

impl BattleV2 {
    /// Version 2 did not say which fleets were dealt, so they all count as placed.
    fn convert(self) -> Option<BattleRecord> {
        Some(BattleRecord {
            setup: self.setup,
            rules: rules_of(&self.second_fleet)?,
            first_fleet: self.first_fleet,
            second_fleet: self.second_fleet,
            dealt: Vec::new(),
            nonce: self.nonce,
            recalled: self.recalled.unwrap_or_default(),
            moves: self.moves,
        })
    }
}
