//! Bringing in a player from elsewhere: from a backup, or from the guest.

use std::cmp::Reverse;

use super::records::{self, AccountRecord, GameRecord};
use super::store::Undo;
use super::{Backup, Full, GameId, Owner, Profile, SavedGame, Store, Unreadable};
use crate::accounts::{Account, UserName};
use crate::people::PersonId;

/// An import that fills the storage gives back one in so many of its games, to leave room to play.
const GIVEN_BACK: usize = 20;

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
    /// The oldest, for which there was no room.
    pub(crate) left_in_file: usize,
    /// Goals, records, puzzles or the like came in, with or without games.
    pub(crate) has_progress: bool,
}

impl Store {
    /// The account first and then the newest games, as far as there is room. A refusal changes
    /// nothing. An account that is already here keeps its password and its lock.
    pub(crate) fn import(&mut self, backup: &Backup) -> Result<Merged, MergeError> {
        let undo = &mut Undo::default();
        self.import_or_stop(backup, undo).inspect_err(|_| self.take_back(undo, usize::MAX))
    }

    fn import_or_stop(&mut self, backup: &Backup, undo: &mut Undo) -> Result<Merged, MergeError> {
        let (owner, mut is_new_account) = (backup.owner(), false);
        if let Some(account) = &backup.account
            && let Some(key) = self.key_if_new(account)?
        {
            self.write_now(&key, &records::write::<AccountRecord>(account), undo)?;
            is_new_account = true;
        }
        let own = self.profile(owner).unwrap_or_else(|_| Profile::behind());
        let mut profile = match &backup.profile {
            Some(incoming) => own.merged_with(incoming),
            None => own.clone(),
        };
        // The games count even if there turns out to be no room for them.
        profile.ladder.cover(&backup.games);
        if profile != own {
            self.write_profile(owner, &profile, undo)?;
        }
        let (copies, left_in_file) =
            self.merge_newest(owner, &profile.contacts.ids, &backup.games, undo)?;
        if left_in_file > 0 && copies.is_empty() && !is_new_account {
            return Err(MergeError::Full);
        }
        if !copies.is_empty() {
            self.note_arrivals(owner, &mut profile, &copies, backup.profile.as_ref());
            profile.knows_of_backups = true;
            self.save_profile(owner, &profile);
        }
        let has_progress = !profile.has_same_progress_as(&own);
        Ok(Merged { is_new_account, games: copies.len(), left_in_file, has_progress })
    }

    /// The id of each game that was new here, with the copy that was written; and how many had no room.
    fn merge_newest(
        &mut self,
        owner: Owner,
        own_ids: &[PersonId],
        games: &[SavedGame],
        undo: &mut Undo,
    ) -> Result<(Vec<(GameId, SavedGame)>, usize), MergeError> {
        let mut games: Vec<&SavedGame> = games.iter().collect();
        games.sort_by_key(|saved| Reverse(saved.order));
        let (mut copies, mut left) = (Vec::new(), 0);
        for saved in games {
            let Some(copy) = self.copy_to_keep(owner, own_ids, saved)? else { continue };
            if left == 0 && self.write_copy(owner, &copy, undo).is_ok() {
                copies.push((saved.id.clone(), copy));
            } else {
                left += 1;
            }
        }
        let given_back = if left > 0 { copies.len() / GIVEN_BACK } else { 0 };
        self.take_back(undo, given_back);
        copies.truncate(copies.len() - given_back);
        Ok((copies, left + given_back))
    }

    /// The progress first and then one game at a time, each deleted only once its copy is saved. It
    /// needs little room, and wherever it stops nothing is lost.
    pub(crate) fn adopt_guest_games(&mut self, owner: Owner) -> Result<(), MergeError> {
        let guest = self.profile(Owner::Guest).map(Profile::for_another_player);
        let games = self.library(Owner::Guest).games;
        let own = self.profile(owner).unwrap_or_else(|_| Profile::behind());
        let mut profile = own.merged_with(&guest.clone().unwrap_or_default());
        profile.ladder.cover(&games);
        self.write_profile(owner, &profile, &mut Undo::default())?;
        let mut copies = Vec::new();
        let adopted = games.iter().try_for_each(|saved| {
            if let Some(copy) = self.copy_to_keep(owner, &profile.contacts.ids, saved)? {
                self.write_copy(owner, &copy, &mut Undo::default())?;
                copies.push((saved.id.clone(), copy));
            }
            self.delete_game(Owner::Guest, &saved.id);
            Ok(())
        });
        self.note_arrivals(owner, &mut profile, &copies, guest.as_ref().ok());
        self.save_profile(owner, &profile);
        if adopted.is_ok() && guest.is_ok() {
            self.save_profile(Owner::Guest, &Profile::default());
        }
        adopted
    }

    /// A game that has come in is the one to resume, unless another is under way.
    fn note_arrivals(
        &mut self,
        owner: Owner,
        profile: &mut Profile,
        copies: &[(GameId, SavedGame)],
        source: Option<&Profile>,
    ) {
        profile.ladder.is_behind |= source.is_none_or(|source| source.ladder.is_behind);
        for (_, copy) in copies {
            let (kind, is_over) = (copy.game.kind(), copy.game.is_over());
            if profile.latest(kind).is_none()
                || !is_over && self.unfinished(owner, profile, kind).is_none()
            {
                profile.make_latest(copy);
            }
            profile.contacts.note(copy);
            if is_over {
                profile.last_order = profile.last_order.max(copy.order);
            }
        }
        for saved in self.take_hosts_side(owner, &profile.contacts.ids) {
            profile.contacts.note(&saved);
        }
        if let Some(source) = source {
            profile.take_accuracies(source, copies);
        }
    }

    fn key_if_new(&self, account: &Account) -> Result<Option<String>, MergeError> {
        let found = self.find_account(&account.name);
        match found.record {
            Ok(Some(here)) if here.id == account.id => Ok(None),
            Ok(Some(here)) => Err(MergeError::NameTaken(here.name)),
            Err(Unreadable::Newer) => Err(MergeError::NewerAccount(account.name.clone())),
            _ if self.accounts().flatten().any(|here| here.id == account.id) => {
                Err(MergeError::Renamed)
            }
            _ => Ok(Some(found.key)),
        }
    }

    fn write_copy(&mut self, owner: Owner, copy: &SavedGame, undo: &mut Undo) -> Result<(), Full> {
        let key = self.key_for_new_game(owner, &copy.id);
        self.write_now(&key, &records::write::<GameRecord>(copy), undo)
    }
}
