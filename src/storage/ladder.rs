//! The goals that a player has earned, and their record against each opponent. Both stay when
//! their games are gone.

use std::collections::{BTreeMap, BTreeSet};

use super::{Game, SavedGame, WinRecord};
use crate::goals::{Goal, Opponent};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ladder {
    pub(crate) earned: BTreeSet<Goal>,
    pub(crate) records: BTreeMap<Opponent, WinRecord>,
    /// There are games from before there was a ladder, which have still to be gone through.
    pub(crate) is_behind: bool,
}

impl Ladder {
    pub(super) fn count(&mut self, game: &Game) {
        if let Some((opponent, outcome)) = game.opponent().zip(game.outcome()) {
            self.records.entry(opponent).or_default().count(outcome);
        }
    }

    /// Sees to it that the records hold at least these games.
    pub(crate) fn cover(&mut self, games: &[SavedGame]) {
        let mut counted = Self::default();
        games.iter().for_each(|saved| counted.count(&saved.game));
        *self = self.merged_with(&counted);
    }

    /// The two may have counted the same games, so of two counts the higher is taken.
    pub(super) fn merged_with(&self, other: &Self) -> Self {
        let mut records = self.records.clone();
        for (&opponent, theirs) in &other.records {
            let own = records.entry(opponent).or_default();
            (own.won, own.lost) = (own.won.max(theirs.won), own.lost.max(theirs.lost));
        }
        let is_behind = self.is_behind || other.is_behind;
        Self { earned: &self.earned | &other.earned, records, is_behind }
    }
}
