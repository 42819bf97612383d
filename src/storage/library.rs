//! Stored games: a key each, so that tabs do not collide and damage stays small.

use std::cmp::Reverse;

use super::records::{self, GameRecord};
use super::{Game, GameId, Owner, SavedGame, Store, Unreadable};

pub(super) fn game_key(owner: Owner, id: &GameId) -> String {
    format!("game:{owner}:{id}")
}

/// All that an owner has.
pub(crate) struct Library {
    /// The most recently played first.
    pub(crate) games: Vec<SavedGame>,
    pub(crate) unreadable: usize,
}

impl Library {
    /// The older half of the finished games, rounded down. Daily hunts and duels stay, since the
    /// streak and the score against each rival are counted from them.
    pub(crate) fn prunable(&self) -> Vec<&GameId> {
        let may_go = |SavedGame { id, game, .. }: &&SavedGame| {
            game.is_over() && game.counts() && !id.is_daily() && !id.is_duel()
        };
        let mut ids: Vec<_> = self.games.iter().filter(may_go).map(|saved| &saved.id).collect();
        ids.split_off(ids.len().div_ceil(2))
    }
}

impl Store {
    pub(crate) fn game(&self, owner: Owner, id: &GameId) -> Result<Option<SavedGame>, Unreadable> {
        let Some(text) = self.read(&game_key(owner, id)) else {
            return Ok(None);
        };
        let saved = records::read::<GameRecord>(&text)?;
        if saved.id == *id { Ok(Some(saved)) } else { Err(Unreadable::Damaged) }
    }

    pub(crate) fn save_game(&mut self, owner: Owner, saved: &SavedGame) {
        self.write(&game_key(owner, &saved.id), records::write::<GameRecord>(saved));
    }

    pub(crate) fn delete_game(&mut self, owner: Owner, id: &GameId) {
        self.remove(&game_key(owner, id));
    }

    pub(super) fn game_ids(&self, owner: Owner) -> Vec<GameId> {
        let keys = self.keys_after(&format!("game:{owner}:"));
        keys.iter().filter_map(|id| GameId::parse(id)).collect()
    }

    /// Its games and its profile.
    pub(super) fn delete_library(&mut self, owner: Owner) {
        for id in self.game_ids(owner) {
            self.delete_game(owner, &id);
        }
        self.delete_profile(owner);
    }

    /// Those that the history or the friends page would list.
    pub(crate) fn count_games(&self, owner: Owner) -> usize {
        let is_listed = |game: &Game| game.counts() || matches!(game, Game::Sent(_));
        self.library(owner).games.iter().filter(|saved| is_listed(&saved.game)).count()
    }

    pub(crate) fn library(&self, owner: Owner) -> Library {
        self.library_of(owner, |_| true)
    }

    /// Only the games with a `wanted` id are read.
    pub(crate) fn library_of(&self, owner: Owner, wanted: fn(&GameId) -> bool) -> Library {
        let ids: Vec<GameId> = self.game_ids(owner).into_iter().filter(wanted).collect();
        let mut games: Vec<SavedGame> =
            ids.iter().filter_map(|id| self.game(owner, id).ok()?).collect();
        games.sort_by_key(|saved| Reverse(saved.order));
        Library { unreadable: ids.len() - games.len(), games }
    }
}
