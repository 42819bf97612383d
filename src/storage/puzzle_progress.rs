//! How far a player has come with puzzles. It is part of the profile, and no puzzle is a game.

use super::opponent_memory::remember;
use super::{GameId, GameKind, Profile};
use crate::battleship::puzzles::{OpenPuzzle, Rank};

/// More than can be among the latest at one time, so that none is used twice.
const SEARCHED_KEPT: usize = 30;
/// Of the battles that were last reviewed, so many are searched for a mistake.
const REVIEWED_SEARCHED: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleProgress {
    pub(crate) rank: Rank,
    /// At the first try, and with no hint.
    pub(crate) solved: u32,
    /// It stays until the next is asked for, answer and all.
    pub(crate) current: Option<OpenPuzzle>,
    /// The battles that have given their puzzle, or have none to give. The oldest come first.
    pub(super) searched: Vec<GameId>,
}

impl PuzzleProgress {
    pub(crate) fn note_searched(&mut self, id: GameId) {
        if !self.searched.contains(&id) {
            remember(&mut self.searched, id, SEARCHED_KEPT);
        }
    }

    /// The copy that has solved more has the say. Counts are not added, or importing one backup
    /// twice would double them.
    pub(super) fn merged_with(&self, other: &Self) -> Self {
        let (behind, ahead) =
            if other.solved > self.solved { (self, other) } else { (other, self) };
        let current = self.current.clone().or_else(|| other.current.clone());
        let mut merged = Self { current, ..ahead.clone() };
        behind.searched.iter().for_each(|id| merged.note_searched(id.clone()));
        merged
    }
}

impl Profile {
    /// The latest battles that have not been searched for a mistake, found without the history.
    pub(crate) fn battles_to_search(&self) -> Vec<GameId> {
        let latest = self.latest.iter().filter(|(kind, _)| **kind != GameKind::Rps);
        let reviewed = self.accuracies.iter().rev().take(REVIEWED_SEARCHED);
        let mut ids = Vec::new();
        for id in latest.map(|(_, id)| id).chain(reviewed.map(|(id, _)| id)) {
            if !ids.contains(id) && !self.puzzles.searched.contains(id) {
                ids.push(id.clone());
            }
        }
        ids
    }
}
