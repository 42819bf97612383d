//! The games that a profile's ratings are made from, as they are stored.

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::AsText;
use crate::battleship::coach::ONE_SHOT;
use crate::battleship::coach::rating::{Losses, Waste};
use crate::battleship::game::Move;
use crate::battleship::opponents::{BattleshipOpponent, Hider, HidingTable};
use crate::battleship::rules::Rules;
use crate::calendar::Timestamp;
use crate::notation::read_fleet;
use crate::storage::{Fingerprint, RatedGame, RatedShots};

/// The fields are the game's fingerprint, its order, its rules and its shots.
#[serde_as]
#[derive(Serialize, Deserialize)]
pub(super) struct RatedGameRecord(#[serde_as(as = "AsText")] Fingerprint, u64, Rules, ShotsRecord);

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ShotsRecord {
    /// The fields are the fleet, the shots at it, the opponent that hid it, and that opponent's table.
    Ungraded(
        String,
        #[serde_as(as = "AsText")] Vec<Move>,
        Option<BattleshipOpponent>,
        #[serde(default, skip_serializing_if = "HidingTable::is_default")] HidingTable,
    ),
    /// The fields are the searching shots and their cost, then the finishing shots and theirs.
    Graded(u8, u16, u8, u16),
}

impl RatedGameRecord {
    pub(super) fn of(game: &RatedGame) -> Self {
        let shots = match &game.shots {
            RatedShots::Ungraded { fleet, aims, hider } => {
                let moves = aims.iter().copied().map(Move::Fire).collect();
                let table = hider.map(|hider| hider.table).unwrap_or_default();
                ShotsRecord::Ungraded(
                    fleet.to_notation(),
                    moves,
                    hider.map(|hider| hider.opponent),
                    table,
                )
            }
            // A game has 200 shots at most, each of which costs 100 at most.
            RatedShots::Graded(Losses { searching, finishing }) => ShotsRecord::Graded(
                searching.shots as u8,
                searching.cost as u16,
                finishing.shots as u8,
                finishing.cost as u16,
            ),
        };
        Self(game.key, game.order.0, game.rules, shots)
    }

    pub(super) fn open(self) -> Option<RatedGame> {
        let Self(key, order, rules, shots) = self;
        let shots = match shots {
            ShotsRecord::Ungraded(fleet, moves, opponent, table) => RatedShots::Ungraded {
                fleet: read_fleet(rules, &fleet)?,
                aims: moves.into_iter().map(Move::aim).collect::<Option<_>>()?,
                hider: opponent.map(|opponent| Hider { opponent, table }),
            },
            ShotsRecord::Graded(searching, searching_cost, finishing, finishing_cost) => {
                RatedShots::Graded(Losses {
                    searching: waste(searching, searching_cost)?,
                    finishing: waste(finishing, finishing_cost)?,
                })
            }
        };
        Some(RatedGame { key, order: Timestamp(order), rules, shots })
    }
}

fn waste(shots: u8, cost: u16) -> Option<Waste> {
    let waste = Waste { shots: shots.into(), cost: cost.into() };
    (waste.cost <= waste.shots * ONE_SHOT).then_some(waste)
}
