//! What every page shares: who is playing, their storage, and the device.

mod notes;
mod visitor;

use rand::rngs::StdRng;

use self::notes::TabNotes;
use self::visitor::Visitor;
pub(crate) use self::visitor::{Player, UnreadableRecord};
use crate::accounts::Account;
use crate::app::device::{Cue, Device};
use crate::app::feedback::Feedback;
use crate::storage::{
    Game, GameId, GameKind, Login, Owner, Preferences, Profile, SavedGame, Store, Switches,
};

pub(crate) struct Session {
    /// `App` refreshes this before it handles a message or opens a page, so pages need not.
    visitor: Visitor,
    pub(super) store: Store,
    pub(super) notes: TabNotes,
    pub(super) device: Box<dyn Device>,
    pub(super) rng: StdRng,
    pub(super) feedback: Feedback,
}

impl Session {
    pub(super) fn new(store: Store, device: Box<dyn Device>, rng: StdRng) -> Self {
        let visitor = Visitor::read(&store);
        let mut notes =
            device.kept_in_tab().as_deref().and_then(TabNotes::read).unwrap_or_default();
        notes.drop_code_unless_unsaved_by(visitor.player.as_ref());
        Self { visitor, store, notes, device, rng, feedback: Feedback::default() }
    }

    pub(crate) fn player(&self) -> Option<&Player> {
        self.visitor.player.as_ref()
    }

    pub(crate) fn account(&self) -> Option<&Account> {
        match self.player()? {
            Player::Member(account) => Some(account),
            Player::Guest => None,
        }
    }

    /// Whose games to read and write. Only pages that have a player ask for this.
    pub(crate) fn owner(&self) -> Owner {
        self.visitor.owner().unwrap_or(Owner::Guest)
    }

    pub(crate) fn preferences(&self) -> &Preferences {
        &self.visitor.preferences
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.visitor.profile
    }

    pub(crate) fn unreadable(&self) -> Option<UnreadableRecord> {
        self.visitor.unreadable
    }

    pub(crate) fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    #[cfg(test)]
    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn is_storage_blocked(&self) -> bool {
        self.store.is_in_memory()
    }

    pub(crate) fn would_lose_moves(&self) -> bool {
        self.store.would_lose_moves()
    }

    pub(crate) fn has_unsaved(&self) -> bool {
        self.store.has_unsaved()
    }

    /// Reads the login and the profile again, if they have been written since they were read.
    /// Says whether the player is now someone else.
    pub(super) fn refresh(&mut self) -> bool {
        if !self.visitor.is_outdated(&self.store) {
            return false;
        }
        let last_owner = self.visitor.owner();
        self.visitor = Visitor::read(&self.store);
        self.notes.drop_code_unless_unsaved_by(self.visitor.player.as_ref());
        let is_new_player = self.visitor.owner() != last_owner;
        if is_new_player {
            self.notes.throws.clear();
        }
        is_new_player
    }

    pub(super) fn keep_notes(&self) {
        self.device.keep_in_tab(self.notes.write().as_deref());
    }

    pub(super) fn log_in(&mut self, login: Login) {
        self.change_preferences(|preferences| preferences.login = login);
        self.refresh();
    }

    pub(super) fn log_out(&mut self) {
        self.log_in(Login::LoggedOut);
    }

    /// A friend's link, the daily hunt and a quick game need no account, so they log the guest in.
    pub(super) fn let_anyone_play(&mut self) {
        if self.player().is_none() {
            self.log_in(Login::Guest);
        }
    }

    pub(super) fn save_account(&mut self, account: &Account) {
        self.store.save_account(account);
        self.refresh();
    }

    pub(super) fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.visitor.preferences);
        self.store.save_preferences(&self.visitor.preferences);
    }

    pub(super) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        change(&mut self.visitor.profile);
        self.store.save_profile(self.owner(), &self.visitor.profile);
    }

    /// Makes a change to the profile that could be recomputed later, and returns whether it was
    /// saved. It does nothing if storage is full, or if the stored profile is unreadable, because
    /// saving would then dismiss the alert about it.
    pub(super) fn cache_in_profile(&mut self, change: impl FnOnce(&mut Profile)) -> bool {
        let mut profile = self.visitor.profile.clone();
        change(&mut profile);
        let is_saved =
            self.unreadable().is_none() && self.store.save_profile_if_room(self.owner(), &profile);
        if is_saved {
            self.visitor.profile = profile;
        }
        is_saved
    }

    /// Starts a new record beside the unreadable one.
    pub(super) fn ignore_unreadable(&mut self) {
        match self.unreadable() {
            Some(UnreadableRecord::Preferences(_) | UnreadableRecord::Account(_)) => self.log_out(),
            Some(UnreadableRecord::Profile(_)) => {
                self.store.save_profile(self.owner(), &self.visitor.profile);
                self.refresh();
            }
            None => {}
        }
    }

    /// The player's game with this id, unless it is gone or unreadable.
    pub(super) fn game(&self, id: &GameId) -> Option<Game> {
        let saved = self.store.game(self.visitor.owner()?, id).ok()??;
        Some(saved.game)
    }

    /// The game of this kind that the player has to resume.
    pub(super) fn unfinished(&self, kind: GameKind) -> Option<SavedGame> {
        self.store.unfinished(self.owner(), self.profile(), kind)
    }

    /// Turning the sound on plays a note, so that the player can hear that it works.
    pub(super) fn set_switches(&mut self, switches: Switches) {
        let had_sound = self.preferences().switches.sound;
        self.change_preferences(|preferences| preferences.switches = switches);
        if !had_sound {
            self.sound(Cue::Point);
        }
    }

    pub(super) fn sound(&self, cue: Cue) {
        if self.preferences().switches.sound {
            self.device.play(cue);
        }
    }
}
