//! What is kept for a player besides the games, so that nothing has to search through those.

use std::collections::BTreeMap;
use std::fmt;

use super::opponent_memory::remember;
use super::records::{self, ProfileRecord};
use super::{GameId, GameKind, OpponentMemory, SavedGame, Store, Unreadable};
use crate::accounts::AccountId;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::calendar::Day;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::MatchLength;

const ACCURACIES_KEPT: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Owner {
    Guest,
    Member(AccountId),
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Guest => f.write_str("guest"),
            Self::Member(id) => id.fmt(f),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Profile {
    pub(super) latest: BTreeMap<GameKind, GameId>,
    pub(crate) choices: Choices,
    pub(crate) memory: OpponentMemory,
    pub(crate) games_finished: u32,
    /// The daily streak up to and including this day, so that a long one is not counted again.
    pub(crate) streak: Option<(Day, u16)>,
    /// They have made a backup, or have been reminded to.
    pub(crate) knows_of_backups: bool,
    /// Of the latest battles, oldest first, in per cent. A review takes seconds, so the history
    /// keeps these.
    pub(super) accuracies: Vec<(GameId, u8)>,
}

/// What was last chosen on the new-game screens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Choices {
    pub(crate) rps_opponent: RpsOpponent,
    pub(crate) match_length: MatchLength,
    pub(crate) battleship_opponent: BattleshipOpponent,
    pub(crate) rules: Rules,
}

impl Profile {
    /// It may since have been finished, or never have been saved.
    pub(crate) fn latest(&self, kind: GameKind) -> Option<&GameId> {
        self.latest.get(&kind)
    }

    pub(crate) fn make_latest(&mut self, saved: &SavedGame) {
        self.latest.insert(saved.game.kind(), saved.id.clone());
    }

    pub(crate) fn accuracy(&self, id: &GameId) -> Option<u8> {
        self.accuracies.iter().find(|(graded, _)| graded == id).map(|&(_, accuracy)| accuracy)
    }

    pub(crate) fn note_accuracy(&mut self, id: GameId, accuracy: u8) {
        self.forget_accuracy(&id);
        remember(&mut self.accuracies, (id, accuracy), ACCURACIES_KEPT);
    }

    fn forget_accuracy(&mut self, id: &GameId) {
        self.accuracies.retain(|(graded, _)| graded != id);
    }

    pub(crate) fn count_finished(&mut self, SavedGame { id, game, .. }: &SavedGame) {
        self.games_finished = self.games_finished.saturating_add(game.counts().into());
        self.memory.learn(game);
        // A friend's fleet that is hunted again, after pruning, has the same id.
        self.forget_accuracy(id);
    }
}

pub(super) fn profile_key(owner: Owner) -> String {
    format!("profile:{owner}")
}

impl Store {
    pub(crate) fn profile(&self, owner: Owner) -> Result<Profile, Unreadable> {
        self.find(&profile_key(owner), &records::read::<ProfileRecord>)
            .record
            .map(Option::unwrap_or_default)
    }

    pub(crate) fn save_profile(&mut self, owner: Owner, profile: &Profile) {
        let key = self.find(&profile_key(owner), &records::read::<ProfileRecord>).key;
        self.write(&key, records::write::<ProfileRecord>(profile));
    }

    pub(super) fn delete_profile(&mut self, owner: Owner) {
        self.remove_with_forerunners(&profile_key(owner));
    }

    /// The game of this kind that there is to resume.
    pub(crate) fn unfinished(
        &self,
        owner: Owner,
        profile: &Profile,
        kind: GameKind,
    ) -> Option<SavedGame> {
        self.game(owner, profile.latest(kind)?).ok()?.filter(|saved| !saved.game.is_over())
    }
}
