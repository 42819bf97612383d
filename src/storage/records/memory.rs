//! What the opponents know of a player, as it is stored.

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::AsText;
use crate::battleship::rules::{Fleet, Rules};
use crate::calendar::Timestamp;
use crate::notation::read_fleet;
use crate::rps::rules::Round;
use crate::storage::OpponentMemory;
use crate::storage::opponent_memory::Memories;

/// Each entry starts with the `order` of the game that it was learned from.
#[serde_as]
#[derive(Default, Serialize, Deserialize)]
pub(super) struct MemoryRecord {
    #[serde_as(as = "Vec<(_, AsText)>")]
    pub(super) rounds: Vec<(u64, Vec<Round>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) rounds_forgotten: Option<u64>,
    pub(super) fleets: Vec<(u64, Rules, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) fleets_forgotten: Option<u64>,
}

impl MemoryRecord {
    pub(super) fn of(OpponentMemory { rounds, fleets }: &OpponentMemory) -> Self {
        let game = |(order, rounds): &(Timestamp, Vec<Round>)| (order.0, rounds.clone());
        let fleet =
            |(order, fleet): &(Timestamp, Fleet)| (order.0, fleet.rules(), fleet.to_notation());
        Self {
            rounds: rounds.entries.iter().map(game).collect(),
            rounds_forgotten: rounds.forgotten.map(|order| order.0),
            fleets: fleets.entries.iter().map(fleet).collect(),
            fleets_forgotten: fleets.forgotten.map(|order| order.0),
        }
    }

    pub(super) fn open(self) -> Option<OpponentMemory> {
        let game = |(order, rounds)| (Timestamp(order), rounds);
        let fleet = |(order, rules, text): (u64, Rules, String)| {
            Some((Timestamp(order), read_fleet(rules, &text)?))
        };
        let mut memory = OpponentMemory {
            rounds: Memories {
                entries: self.rounds.into_iter().map(game).collect(),
                forgotten: self.rounds_forgotten.map(Timestamp),
            },
            fleets: Memories {
                entries: self.fleets.into_iter().map(fleet).collect::<Option<_>>()?,
                forgotten: self.fleets_forgotten.map(Timestamp),
            },
        };
        memory.drop_oldest();
        Some(memory)
    }
}
