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

/// Which table says where it is hard to find a fleet. A saved battle keeps its own, and so its grades.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum HidingTable {
    /// This is that of a battle which names none.
    #[default]
    Berths,
    /// A rule set that has no `Tactics` goes by berths still.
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
                (HidingTable::Formations, Some(tactics)) => {
                    Prior::by_formation(rules, tactics.hiding.to_vec())
                }
                (HidingTable::Berths, _) | (_, None) => hiding::hard_to_find(rules),
            },
        }
    }
}
