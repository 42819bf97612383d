//! The goals that a player has earned, and their record against each opponent.

use std::collections::{BTreeMap, BTreeSet};

use super::{Game, WinRecord};
use crate::goals::{Goal, Opponent};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    /// They stay when their games are gone.
    pub(crate) earned: BTreeSet<Goal>,
    /// Over the saved games, as in the history. `None` until those have been gone through, and
    /// again whenever some have come in or been deleted.
    pub(crate) records: Option<BTreeMap<Opponent, WinRecord>>,
}

impl Ladder {
    pub(crate) fn count(&mut self, game: &Game) {
        if let (Some(records), Some(opponent), Some(outcome)) =
            (&mut self.records, game.opponent(), game.outcome())
        {
            records.entry(opponent).or_default().count(outcome);
        }
    }

    pub(super) fn merged_with(&self, other: &Self) -> Self {
        Self { earned: &self.earned | &other.earned, records: self.records.clone() }
    }
}
