//! Bringing in games from elsewhere: a backup, or a guest who has just registered.

use super::library::game_key;
use super::profile::profile_key;
use super::records::{self, AccountRecord, GameRecord, ProfileRecord};
use super::store::Undo;
use super::{Backup, Full, GameId, Owner, SavedGame, Store, Unreadable};
use crate::accounts::{Account, UserName};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MergeError {
    NameTaken(UserName),
    Renamed,
    NewerAccount(UserName),
    TooManyCopies(GameId),
    Full,
}

impl From<Full> for MergeError {
    fn from(_: Full) -> Self {
        Self::Full
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Merged {
    pub(crate) is_new_account: bool,
    /// Added, or replaced by a longer copy.
    pub(crate) games: usize,
}

impl Store {
    /// All or nothing. An account that is already here keeps its password and its lock.
    pub(crate) fn import(&mut self, backup: &Backup) -> Result<Merged, MergeError> {
        let new_account = match &backup.account {
            Some(account) => self.key_if_new(account)?.map(|key| (key, account)),
            None => None,
        };
        let undo = &mut Undo::default();
        let games = self.merge_games(backup.owner(), &backup.games, undo)?;
        // Last, so that a tab closed part way leaves no account with half of its games.
        if let Some((key, account)) = &new_account {
            self.write_or_undo(key, &records::write::<AccountRecord>(account), undo)?;
        }
        Ok(Merged { is_new_account: new_account.is_some(), games })
    }

    /// One game at a time, each deleted only once its copy is saved: it needs little room, and
    /// wherever it stops no game is lost.
    pub(crate) fn adopt_guest_games(&mut self, owner: Owner) -> Result<(), MergeError> {
        if let Ok(profile) = self.profile(Owner::Guest) {
            self.save_profile(owner, &profile);
        }
        for saved in self.library(Owner::Guest).games {
            self.merge_game(owner, &saved, &mut Undo::default())?;
            self.delete_game(Owner::Guest, &saved.id);
        }
        if self.profile(Owner::Guest).is_ok() {
            self.save_profile(Owner::Guest, &Default::default());
        }
        Ok(())
    }

    fn key_if_new(&self, account: &Account) -> Result<Option<String>, MergeError> {
        let found = self.find_account(&account.name);
        match found.record {
            Ok(Some(here)) if here.id == account.id => Ok(None),
            Ok(Some(here)) => Err(MergeError::NameTaken(here.name)),
            Err(Unreadable::Newer) => Err(MergeError::NewerAccount(account.name.clone())),
            _ if self.has_account_with_id(account.id) => Err(MergeError::Renamed),
            _ => Ok(Some(found.key)),
        }
    }

    fn merge_games(
        &mut self,
        owner: Owner,
        games: &[SavedGame],
        undo: &mut Undo,
    ) -> Result<usize, MergeError> {
        let found = self.find(&profile_key(owner), &records::read::<ProfileRecord>);
        let mut profile = found.record.ok().flatten().unwrap_or_default();
        let mut merged = 0;
        for saved in games {
            let Some(copy) = self.merge_game(owner, saved, undo)? else { continue };
            merged += 1;
            if !copy.game.is_over() && self.unfinished(owner, &profile, copy.game.kind()).is_none()
            {
                profile.make_latest(&copy);
            }
        }
        if merged > 0 {
            profile.knows_of_backups = true;
            // The new games may fill a gap in it.
            profile.streak = None;
            self.write_or_undo(&found.key, &records::write::<ProfileRecord>(&profile), undo)?;
        }
        Ok(merged)
    }

    /// The game as it was written, unless a copy here already has all of its moves.
    fn merge_game(
        &mut self,
        owner: Owner,
        incoming: &SavedGame,
        undo: &mut Undo,
    ) -> Result<Option<SavedGame>, MergeError> {
        let (mut shorter, mut free) = (None, None);
        for id in incoming.id.copies() {
            match self.game(owner, &id) {
                Ok(Some(here)) if here.game.continues(&incoming.game) => return Ok(None),
                Ok(Some(here)) if incoming.game.continues(&here.game) => {
                    shorter = shorter.or(Some(id))
                }
                Ok(None) => free = free.or(Some(id)),
                _ => {}
            }
        }
        let Some(id) = shorter.or(free) else {
            self.take_back(undo);
            return Err(MergeError::TooManyCopies(incoming.id.clone()));
        };
        let copy = SavedGame { id, ..incoming.clone() };
        self.write_or_undo(&game_key(owner, &copy.id), &records::write::<GameRecord>(&copy), undo)?;
        Ok(Some(copy))
    }
}
