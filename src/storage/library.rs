//! Stored games. Each has a key of its own, so that tabs do not collide and a damaged record loses
//! only one game.

use std::cmp::Reverse;

use super::records::{self, GameOutline, GameRecord};
use super::{Game, GameId, Owner, Profile, SavedGame, Store, Unreadable};
use crate::ordering::sort_by_key;

fn first_key(owner: Owner, id: &GameId) -> String {
    format!("game:{owner}:{id}")
}

/// A summary of the games and progress that an account could take over from the guest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Belongings {
    /// How many games the history or the friends page would list.
    pub(crate) games: usize,
    /// Whether there are puzzles, goals, wins or anything else that outlasts a game.
    pub(crate) has_progress: bool,
}

impl Belongings {
    pub(crate) fn is_empty(self) -> bool {
        self == Self::default()
    }
}

/// An owner's saved games.
pub(crate) struct Library {
    /// The most recently played game comes first.
    pub(crate) games: Vec<SavedGame>,
    pub(crate) unreadable: usize,
}

impl Library {
    /// The older half of the finished games, rounded down. Daily hunts and duels are excluded,
    /// since the streak and the score against each rival are counted from them.
    pub(crate) fn prunable(&self) -> Vec<&GameId> {
        let may_go = |SavedGame { id, game, .. }: &&SavedGame| {
            game.is_over() && game.is_in_history() && !id.is_daily() && !id.is_duel()
        };
        let mut ids: Vec<_> = self.games.iter().filter(may_go).map(|saved| &saved.id).collect();
        ids.split_off(ids.len().div_ceil(2))
    }
}

impl Store {
    /// Returns the game's current key. A damaged record is never overwritten, so its replacement
    /// (its "successor") is stored under the same key with a `~` in front.
    pub(super) fn game_key(&self, owner: Owner, id: &GameId) -> String {
        let mut key = first_key(owner, id);
        while self.read(&format!("~{key}")).is_some() {
            key.insert(0, '~');
        }
        key
    }

    /// Where to put a game that has not been read from this store.
    pub(super) fn key_for_new_game(&self, owner: Owner, id: &GameId) -> String {
        let key = self.game_key(owner, id);
        if self.game(owner, id).is_err() { format!("~{key}") } else { key }
    }

    pub(crate) fn game(&self, owner: Owner, id: &GameId) -> Result<Option<SavedGame>, Unreadable> {
        let Some(text) = self.read(&self.game_key(owner, id)) else {
            return Ok(None);
        };
        let saved = records::read::<GameRecord>(&text)?;
        if saved.id == *id { Ok(Some(saved)) } else { Err(Unreadable::Damaged) }
    }

    /// Saves the next state of a game that has been read from this store.
    pub(crate) fn save_game(&mut self, owner: Owner, saved: &SavedGame) {
        self.write(&self.game_key(owner, &saved.id), records::write::<GameRecord>(saved));
    }

    /// Saves a game that may have a damaged record under its id. That record is left as it is.
    pub(crate) fn add_game(&mut self, owner: Owner, saved: &SavedGame) {
        self.write(&self.key_for_new_game(owner, &saved.id), records::write::<GameRecord>(saved));
    }

    pub(crate) fn delete_game(&mut self, owner: Owner, id: &GameId) {
        self.remove(&self.game_key(owner, id));
    }

    pub(super) fn game_ids(&self, owner: Owner) -> Vec<GameId> {
        let keys = self.keys_after(&format!("game:{owner}:"));
        keys.iter().filter_map(|id| GameId::parse(id)).collect()
    }

    /// Deletes the owner's games and profile.
    pub(super) fn delete_library(&mut self, owner: Owner) {
        for id in self.game_ids(owner) {
            self.remove_with_successors(&first_key(owner, &id));
        }
        self.delete_profile(owner);
    }

    pub(crate) fn belongings(&self, owner: Owner) -> Belongings {
        let is_listed = |game: &Game| game.is_in_history() || matches!(game, Game::Sent(_));
        let profile = self.profile(owner).unwrap_or_default();
        Belongings {
            games: self.library(owner).games.iter().filter(|saved| is_listed(&saved.game)).count(),
            has_progress: !profile.has_same_progress_as(&Profile::default()),
        }
    }

    pub(crate) fn library(&self, owner: Owner) -> Library {
        let every_game = |_: &GameId| true;
        self.library_of(owner, every_game)
    }

    /// Only the games with a `wanted` id are read.
    pub(crate) fn library_of(&self, owner: Owner, wanted: impl Fn(&GameId) -> bool) -> Library {
        let mut ids: Vec<GameId> = self.game_ids(owner).into_iter().filter(wanted).collect();
        ids.retain(|id| !self.is_spare_duel(owner, id));
        let mut games: Vec<SavedGame> =
            ids.iter().filter_map(|id| self.game(owner, id).ok()?).collect();
        sort_by_key(&mut games, |saved| Reverse(saved.order));
        Library { unreadable: ids.len() - games.len(), games }
    }

    /// Lists the games that the friends page may need, the most recently played first. It replays
    /// none of them, which is most of the work of reading a game.
    pub(crate) fn duels_and_challenges(&self, owner: Owner) -> Vec<GameId> {
        let mut dated = Vec::new();
        for id in self.game_ids(owner) {
            let Some(text) = self.read(&self.game_key(owner, &id)) else { continue };
            let Some(outline) = GameOutline::read(&text) else { continue };
            if outline.may_be_challenge() || (id.is_duel() && !self.is_spare_duel(owner, &id)) {
                dated.push((outline.order(), id));
            }
        }
        sort_by_key(&mut dated, |&(order, _)| Reverse(order));
        dated.into_iter().map(|(_, id)| id).collect()
    }

    /// Whether this is an extra copy of a duel, which version 2 could import. It must not be
    /// counted as well as the original.
    fn is_spare_duel(&self, owner: Owner, id: &GameId) -> bool {
        let original = id.original();
        id.is_duel() && original != *id && matches!(self.game(owner, &original), Ok(Some(_)))
    }
}
