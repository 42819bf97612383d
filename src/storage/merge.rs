//! Merges games and progress into a player's own, from a backup or from the guest.

use std::cmp::Reverse;

use super::records::{self, AccountRecord, GameRecord};
use super::store::Undo;
use super::{Backup, Full, GameId, Owner, Profile, SavedGame, Store, Unreadable};
use crate::accounts::{Account, UserName};
use crate::ordering::sort_by_key;
use crate::people::PersonId;

/// If an import fills the storage, one in this many of its games is removed again, to leave room to
/// play.
const REMOVE_ONE_IN: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MergeError {
    /// A different account here has this name.
    NameTaken(UserName),
    /// The account is here already, under another name.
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
    /// How many games were added, or replaced by a longer copy.
    pub(crate) games: usize,
    /// How many of the oldest games there was no room for.
    pub(crate) left_in_file: usize,
    /// Whether the import added goals, wins, solved puzzles or other progress.
    pub(crate) has_progress: bool,
}

/// A game that has been imported.
struct ImportedGame {
    /// The id that the game had where it came from. The copy here may have another.
    former_id: GameId,
    copy: SavedGame,
}

impl Store {
    /// Imports the account first and then the newest games, as far as there is room. On an error,
    /// every write is rolled back. An account that is already here keeps its password and its
    /// lockout state.
    pub(crate) fn import(&mut self, backup: &Backup) -> Result<Merged, MergeError> {
        let mut undo = Undo::default();
        let merged = self.import_or_stop(backup, &mut undo);
        if merged.is_err() {
            self.roll_back_all(undo);
        }
        merged
    }

    fn import_or_stop(&mut self, backup: &Backup, undo: &mut Undo) -> Result<Merged, MergeError> {
        let owner = backup.owner();
        let mut is_new_account = false;
        if let Some(account) = &backup.account
            && let Some(key) = self.key_if_new(account)?
        {
            self.write_now(&key, &records::write::<AccountRecord>(account), undo)?;
            is_new_account = true;
        }
        let own = self.profile(owner).unwrap_or_else(|_| Profile::to_rebuild());
        let mut profile = match &backup.profile {
            Some(incoming) => own.merged_with(incoming),
            None => own.clone(),
        };
        // The games count even if there turns out to be no room for them.
        profile.ladder.add_missing_games(&backup.games);
        if profile != own {
            self.write_profile(owner, &profile, undo)?;
        }
        let (imported, left_in_file) =
            self.merge_newest(owner, &profile.contacts.ids, &backup.games, undo)?;
        if left_in_file > 0 && imported.is_empty() && !is_new_account {
            return Err(MergeError::Full);
        }
        if !imported.is_empty() {
            self.note_imported(owner, &mut profile, &imported, backup.profile.as_ref());
            profile.knows_of_backups = true;
            self.save_profile(owner, &profile);
        }
        let has_progress = !profile.has_same_progress_as(&own);
        Ok(Merged { is_new_account, games: imported.len(), left_in_file, has_progress })
    }

    /// Writes the games that are new here, the newest first. Returns those that were written, and
    /// how many more there was no room for.
    fn merge_newest(
        &mut self,
        owner: Owner,
        own_ids: &[PersonId],
        games: &[SavedGame],
        undo: &mut Undo,
    ) -> Result<(Vec<ImportedGame>, usize), MergeError> {
        let mut games: Vec<&SavedGame> = games.iter().collect();
        sort_by_key(&mut games, |saved| Reverse(saved.order));
        let mut imported = Vec::new();
        let mut left_out = 0;
        for saved in games {
            let Some(copy) = self.copy_to_keep(owner, own_ids, saved)? else { continue };
            if left_out == 0 && self.write_copy(owner, &copy, undo).is_ok() {
                imported.push(ImportedGame { former_id: saved.id.clone(), copy });
            } else {
                left_out += 1;
            }
        }
        if left_out > 0 {
            let removed = imported.len() / REMOVE_ONE_IN;
            self.roll_back(undo, removed);
            imported.truncate(imported.len() - removed);
            left_out += removed;
        }
        Ok((imported, left_out))
    }

    /// Takes the guest's progress first and then one game at a time, each deleted only once its
    /// copy is saved. That needs little room, and wherever it stops nothing is lost.
    pub(crate) fn adopt_guest_games(&mut self, owner: Owner) -> Result<(), MergeError> {
        let guest = self.profile(Owner::Guest).map(Profile::for_another_player);
        let games = self.library(Owner::Guest).games;
        let own = self.profile(owner).unwrap_or_else(|_| Profile::to_rebuild());
        let mut profile = own.merged_with(&guest.clone().unwrap_or_default());
        profile.ladder.add_missing_games(&games);
        for id in guest.iter().flat_map(|guest| &guest.contacts.unsent) {
            profile.contacts.note_unsent(id);
        }
        self.write_profile(owner, &profile, &mut Undo::default())?;
        let mut imported = Vec::new();
        let mut adopted = Ok(());
        for saved in &games {
            match self.adopt_game(owner, &profile.contacts.ids, saved) {
                Ok(imported_game) => imported.extend(imported_game),
                Err(error) => {
                    adopted = Err(error);
                    break;
                }
            }
        }
        self.note_imported(owner, &mut profile, &imported, guest.as_ref().ok());
        self.save_profile(owner, &profile);
        if adopted.is_ok() && guest.is_ok() {
            self.save_profile(Owner::Guest, &Profile::default());
        }
        adopted
    }

    /// Moves one game from the guest to `owner`. `None` if the owner had it already.
    fn adopt_game(
        &mut self,
        owner: Owner,
        own_ids: &[PersonId],
        saved: &SavedGame,
    ) -> Result<Option<ImportedGame>, MergeError> {
        let copy = self.copy_to_keep(owner, own_ids, saved)?;
        if let Some(copy) = &copy {
            self.write_copy(owner, copy, &mut Undo::default())?;
        }
        self.delete_game(Owner::Guest, &saved.id);
        Ok(copy.map(|copy| ImportedGame { former_id: saved.id.clone(), copy }))
    }

    /// Updates the profile for the imported games. `source` is the profile that they came with. An
    /// imported game becomes the one to resume, unless another of its kind is unfinished.
    fn note_imported(
        &mut self,
        owner: Owner,
        profile: &mut Profile,
        imported: &[ImportedGame],
        source: Option<&Profile>,
    ) {
        profile.ladder.is_behind |= source.is_none_or(|source| source.ladder.is_behind);
        for ImportedGame { copy, .. } in imported {
            let kind = copy.game.kind();
            let is_over = copy.game.is_over();
            if profile.latest(kind).is_none()
                || (!is_over && self.unfinished(owner, profile, kind).is_none())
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
        let Some(source) = source else { return };
        for (reviewed, accuracy) in &source.accuracies {
            if let Some(imported_game) =
                imported.iter().find(|imported_game| imported_game.former_id == *reviewed)
            {
                profile.note_accuracy(imported_game.copy.id.clone(), *accuracy);
            }
        }
    }

    /// The key to write the account under. `None` if it is here already.
    fn key_if_new(&self, account: &Account) -> Result<Option<String>, MergeError> {
        let found = self.find_account(&account.name);
        match found.record {
            Ok(Some(here)) if here.id == account.id => Ok(None),
            Ok(Some(here)) => Err(MergeError::NameTaken(here.name)),
            Err(Unreadable::Newer) => Err(MergeError::NewerAccount(account.name.clone())),
            Ok(None) | Err(Unreadable::Damaged) => {
                if self.accounts().flatten().any(|here| here.id == account.id) {
                    return Err(MergeError::Renamed);
                }
                Ok(Some(found.key))
            }
        }
    }

    fn write_copy(&mut self, owner: Owner, copy: &SavedGame, undo: &mut Undo) -> Result<(), Full> {
        let key = self.key_for_new_game(owner, &copy.id);
        self.write_now(&key, &records::write::<GameRecord>(copy), undo)
    }
}
