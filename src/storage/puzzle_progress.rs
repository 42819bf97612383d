//! A player's progress with puzzles. It is stored in the profile, because a puzzle is not a saved
//! game.

use super::counter::{Counter, Fingerprint};
use super::recent::remember;
use super::{GameId, GameKind, Profile};
use crate::battleship::game::Move;
use crate::battleship::puzzles::{OpenPuzzle, Rank};
use crate::notation::Notation;

/// This is more than `battles_to_search` can look at, so that no battle is used twice.
const SEARCHED_KEPT: usize = 30;
/// How many of the most recently reviewed battles are searched for a mistake.
const REVIEWED_SEARCHED: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PuzzleProgress {
    pub(crate) rank: Rank,
    /// The puzzles that were solved at the first try, with no hint.
    pub(super) solved: Counter,
    /// The open puzzle stays, with its answer, until the player asks for the next.
    pub(crate) current: Option<OpenPuzzle>,
    /// The battles that have already been searched for a mistake to use as a puzzle, oldest first.
    pub(super) searched: Vec<GameId>,
}

impl PuzzleProgress {
    pub(crate) fn solved(&self) -> u32 {
        self.solved.total()
    }

    /// A puzzle that is solved on two devices counts once.
    pub(crate) fn count_solved(&mut self, puzzle: &OpenPuzzle) {
        let shots = puzzle.position.targeting().shots();
        let moves: Vec<Move> = shots.iter().map(|shot| Move::Fire(shot.aim)).collect();
        let description =
            format!("{} {}", puzzle.position.fleet().to_notation(), moves.to_notation());
        self.solved.count(Fingerprint::of(&description));
    }

    pub(crate) fn has_searched(&self, id: &GameId) -> bool {
        self.searched.contains(id)
    }

    pub(crate) fn note_searched(&mut self, id: GameId) {
        if !self.searched.contains(&id) {
            remember(&mut self.searched, id, SEARCHED_KEPT);
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.rank = self.rank.max(other.rank);
        self.solved.merge(&other.solved);
        if self.current.is_none() {
            self.current.clone_from(&other.current);
        }
        // The battles that were searched here stay, so that merging again changes nothing.
        let room = SEARCHED_KEPT.saturating_sub(self.searched.len());
        let unknown = other.searched.iter().filter(|id| !self.searched.contains(id));
        let unknown: Vec<GameId> = unknown.cloned().collect();
        self.searched.extend_from_slice(&unknown[unknown.len().saturating_sub(room)..]);
    }
}

impl Profile {
    /// The latest battles that have not been searched for a mistake, found without reading every
    /// game.
    pub(crate) fn battles_to_search(&self) -> Vec<GameId> {
        let latest_battles = self.latest.iter().filter(|(kind, _)| **kind != GameKind::Rps);
        let latest_ids = latest_battles.map(|(_, id)| id);
        let reviewed_ids = self.accuracies.iter().rev().take(REVIEWED_SEARCHED).map(|(id, _)| id);
        let mut ids = Vec::new();
        for id in latest_ids.chain(reviewed_ids) {
            if !ids.contains(id) && !self.puzzles.searched.contains(id) {
                ids.push(id.clone());
            }
        }
        ids
    }
}
