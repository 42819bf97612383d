//! A game as version 2 stored it. A battle did not name its rules, and every other field that has
//! been added since may be absent.

use serde::Deserialize;
use serde_with::serde_as;

use super::{FromV2, rules_of};
use crate::battleship::game::Move;
use crate::battleship::opponents::HidingTable;
use crate::duels::Duel;
use crate::notation::Link;
use crate::people::Role;
use crate::seal::Nonce;
use crate::storage::GameId;
use crate::storage::records::battleship::{BattleRecord, PlacingRecord, SetupRecord};
use crate::storage::records::game::PlayRecord;
use crate::storage::records::rps::RpsRecord;
use crate::storage::records::{AsText, GameRecord};

#[serde_as]
#[derive(Deserialize)]
pub(in crate::storage) struct GameV2 {
    #[serde_as(as = "AsText")]
    id: GameId,
    played: u64,
    order: Option<u64>,
    game: PlayV2,
}

#[serde_as]
#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum PlayV2 {
    Rps(RpsRecord),
    Placing(PlacingRecord),
    Battle(BattleV2),
    RpsDuel(Role, #[serde_as(as = "AsText")] Duel),
    Sent(#[serde_as(as = "AsText")] Link),
}

#[serde_as]
#[derive(Deserialize)]
struct BattleV2 {
    setup: SetupRecord,
    first_fleet: Option<String>,
    second_fleet: String,
    #[serde_as(as = "Option<AsText>")]
    nonce: Option<Nonce>,
    recalled: Option<String>,
    #[serde_as(as = "AsText")]
    moves: Vec<Move>,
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
            search: None,
            hiding_table: HidingTable::Berths,
            islands: None,
            habit: None,
            moves: self.moves,
        })
    }
}
