//! What Mind Reader and Admiral know of a player's finished games.

use super::{Game, SavedGame};
use crate::battleship::opponents::Gunner;
use crate::battleship::rules::{Fleet, Rules};
use crate::calendar::Timestamp;
use crate::ordering::sort_by_key;
use crate::rps::rules::Round;

const RPS_GAMES_REMEMBERED: usize = 3;
const ROUNDS_REMEMBERED: usize = 100;

/// An opponent that learns from the player's games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Learner {
    MindReader,
    Admiral,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OpponentMemory {
    pub(super) rounds: Memories<Vec<Round>>,
    pub(super) fleets: Memories<Fleet>,
}

/// What one opponent remembers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Memories<T> {
    /// Each entry has the `order` of the game that it was learned from. The oldest come first.
    pub(super) entries: Vec<(Timestamp, T)>,
    /// When the opponent was last made to forget. A merge drops every entry from before then.
    pub(super) forgotten: Option<Timestamp>,
}

impl OpponentMemory {
    /// The rounds of each game that Mind Reader remembers, the oldest game first.
    pub(crate) fn rounds(&self) -> Vec<Vec<Round>> {
        self.rounds.entries.iter().map(|(_, rounds)| rounds.clone()).collect()
    }

    /// The fleets that Admiral remembers under these rules, the oldest first.
    pub(crate) fn fleets(&self, rules: Rules) -> Vec<Fleet> {
        let fleets = self.fleets.entries.iter().map(|(_, fleet)| fleet);
        fleets.filter(|fleet| fleet.rules() == rules).cloned().collect()
    }

    /// How many games or fleets this opponent remembers.
    pub(crate) fn known_to(&self, learner: Learner) -> usize {
        match learner {
            Learner::MindReader => self.rounds.entries.len(),
            Learner::Admiral => self.fleets.entries.len(),
        }
    }

    pub(super) fn learn(&mut self, saved: &SavedGame) {
        match &saved.game {
            Game::Rps(game) if saved.game.is_in_history() => {
                let first = game.rounds().len().saturating_sub(ROUNDS_REMEMBERED);
                self.rounds.entries.push((saved.order, game.rounds()[first..].to_vec()));
            }
            // A dealt fleet says nothing about where the player likes to hide.
            Game::Battle(game)
                if game.facts().opponent().is_some() && !game.fleets().dealt.first =>
            {
                let fleet = game.fleets().first.clone();
                self.fleets.entries.extend(fleet.map(|fleet| (saved.order, fleet)));
            }
            Game::Rps(_)
            | Game::RpsDuel(..)
            | Game::Battle(_)
            | Game::Placing(_)
            | Game::Sent(_) => {}
        }
        self.drop_oldest();
    }

    pub(super) fn forget(&mut self, learner: Learner, now: Timestamp) {
        match learner {
            Learner::MindReader => self.rounds.forget(now),
            Learner::Admiral => self.fleets.forget(now),
        }
    }

    /// Clears `forgotten` before a merge into another player's memory, which would otherwise lose
    /// its own older entries.
    pub(super) fn drop_dates_of_forgetting(&mut self) {
        self.rounds.forgotten = None;
        self.fleets.forgotten = None;
    }

    /// Joins two memories. Where two entries have the same date, that of `earlier` is the older.
    pub(super) fn merged_after(&self, earlier: &Self) -> Self {
        let mut merged = Self {
            rounds: self.rounds.merged_after(&earlier.rounds),
            fleets: self.fleets.merged_after(&earlier.fleets),
        };
        merged.drop_oldest();
        merged
    }

    /// Keeps no more than the opponents use.
    pub(super) fn drop_oldest(&mut self) {
        let every_game = |_: &Vec<Round>| true;
        self.rounds.keep_latest(RPS_GAMES_REMEMBERED, every_game);
        for &rules in Rules::OFFERED {
            self.fleets.keep_latest(Gunner::FLEETS_REMEMBERED, |fleet| fleet.rules() == rules);
        }
    }
}

// `#[derive(Default)]` would require `T: Default`.
impl<T> Default for Memories<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), forgotten: None }
    }
}

impl<T: Clone + PartialEq> Memories<T> {
    fn forget(&mut self, now: Timestamp) {
        self.entries.clear();
        self.forgotten = Some(now);
    }

    /// Merges two lists as multisets: an entry in both lists is kept once, but duplicates within
    /// one list are kept, because they are separate games.
    fn merged_after(&self, earlier: &Self) -> Self {
        let mut entries = earlier.entries.clone();
        for entry in &self.entries {
            if let Some(place) = entries.iter().position(|known| known == entry) {
                entries.remove(place);
            }
        }
        entries.extend_from_slice(&self.entries);
        sort_by_key(&mut entries, |&(order, _)| order);
        let forgotten = self.forgotten.max(earlier.forgotten);
        entries.retain(|&(order, _)| forgotten.is_none_or(|forgotten| order > forgotten));
        Self { entries, forgotten }
    }

    /// Of the entries of one kind, only the latest `most` stay.
    fn keep_latest(&mut self, most: usize, is_of_kind: impl Fn(&T) -> bool) {
        let count = self.entries.iter().filter(|(_, entry)| is_of_kind(entry)).count();
        let mut surplus = count.saturating_sub(most);
        self.entries.retain(|(_, entry)| {
            if surplus > 0 && is_of_kind(entry) {
                surplus -= 1;
                return false;
            }
            true
        });
    }
}
