//! What is public about how an opponent hid its fleet. The coach may use it.

use serde::{Deserialize, Serialize};

use super::{BattleshipOpponent, Hides, Tactics, hiding};
use crate::battleship::odds::Prior;
use crate::battleship::rules::Rules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hider {
    pub(crate) opponent: BattleshipOpponent,
    pub(crate) table: HidingTable,
}

/// Names the table of hard places by which a fleet was hidden. A battle saves it, so that its grades
/// stay the same when a better table is added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum HidingTable {
    /// A saved battle that names no table used this one.
    #[default]
    Berths,
    /// This is the table in `Tactics`. A rule set without those falls back on `Berths`.
    Formations,
}

impl HidingTable {
    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl Hider {
    pub(crate) fn hides_at_random(self) -> bool {
        self.opponent.traits().hides == Hides::AtRandom
    }

    pub(crate) fn favours_edge(self) -> bool {
        self.opponent.traits().hides == Hides::WhereHardToFind
    }

    /// The distribution from which the fleet was drawn.
    pub(crate) fn odds(self, rules: Rules) -> Prior {
        match self.opponent.traits().hides {
            Hides::AtRandom => Prior::uniform(rules),
            Hides::WhereHardToFind => match (self.table, Tactics::of(rules)) {
                (HidingTable::Formations, Some(tactics)) => tactics.hiding_odds(),
                (HidingTable::Berths, _) | (_, None) => hiding::hard_to_find(rules),
            },
        }
    }
}
