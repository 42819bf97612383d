//! What every page shares: who is playing, their storage, and the device.

mod login;
mod notes;

use rand::rngs::StdRng;

use self::notes::TabNotes;
use super::{Cue, Device, Feedback, Route};
use crate::accounts::{Account, UserName};
use crate::storage::{
    Backup, Game, GameId, GameKind, MemoryBackend, Owner, Preferences, Profile, SavedGame,
    StorageBackend, Store, Switches, Unreadable,
};

pub(crate) struct Session {
    pub(super) store: Store,
    pub(super) device: Box<dyn Device>,
    pub(super) rng: StdRng,
    pub(super) feedback: Feedback,
    pub(super) notes: TabNotes,
    /// Whose login is under way, so that the name need not be typed twice.
    pub(super) expected_name: Option<UserName>,
    /// The latest practice, and the review that it was begun from.
    pub(super) way_back: Option<(Route, Route)>,
    /// The last backup that was refused because another account has its name.
    pub(super) namesake_backup: Option<Backup>,

    player: Option<Player>,
    preferences: Preferences,
    /// Of the player. It is read afresh for each page, and before each change to it.
    profile: Profile,
    unreadable_login: Option<UnreadableRecord>,
    unreadable_profile: Option<Unreadable>,
    is_storage_blocked: bool,
    /// Someone who was playing in this tab before had games.
    has_earlier_games: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Guest,
    Member(Account),
}

/// A stored record that the app is running without.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnreadableRecord {
    Preferences(Unreadable),
    Profile(Unreadable),
    Account(Unreadable),
}

impl Session {
    pub(super) fn new(
        backend: Option<Box<dyn StorageBackend>>,
        device: Box<dyn Device>,
        rng: StdRng,
    ) -> Self {
        let mut session = Self {
            is_storage_blocked: backend.is_none(),
            store: Store::new(backend.unwrap_or_else(|| Box::new(MemoryBackend::default()))),
            device,
            rng,
            feedback: Feedback::default(),
            notes: TabNotes::default(),
            expected_name: None,
            way_back: None,
            namesake_backup: None,
            player: None,
            preferences: Preferences::default(),
            profile: Profile::default(),
            unreadable_login: None,
            unreadable_profile: None,
            has_earlier_games: false,
        };
        session.read_login();
        if let Some(notes) = session.device.kept_in_tab().as_deref().and_then(TabNotes::read) {
            session.notes = notes;
            session.drop_outdated_code();
        }
        session
    }

    pub(super) fn keep_notes(&self) {
        self.device.keep_in_tab(self.notes.write().as_deref());
    }

    /// Nobody, until someone logs in or plays as a guest.
    pub(crate) fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    pub(crate) fn account(&self) -> Option<&Account> {
        match self.player()? {
            Player::Member(account) => Some(account),
            Player::Guest => None,
        }
    }

    /// Only pages that need a player ask for this.
    pub(crate) fn owner(&self) -> Owner {
        self.account().map_or(Owner::Guest, |account| Owner::Member(account.id))
    }

    pub(crate) fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.profile
    }

    #[cfg(test)]
    pub(crate) fn store(&self) -> &Store {
        &self.store
    }

    pub(crate) fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    pub(crate) fn unreadable(&self) -> Option<UnreadableRecord> {
        self.unreadable_login.or(self.unreadable_profile.map(UnreadableRecord::Profile))
    }

    pub(crate) fn is_storage_blocked(&self) -> bool {
        self.is_storage_blocked
    }

    /// Whether leaving the tab would lose anything that was played.
    pub(crate) fn would_lose_moves(&self) -> bool {
        let has_games = self.has_earlier_games || self.profile.has_games();
        self.has_unsaved() || self.is_storage_blocked && has_games
    }

    pub(crate) fn has_unsaved(&self) -> bool {
        self.store.has_unsaved()
    }

    pub(super) fn read_profile(&mut self) {
        let profile = match self.player {
            Some(_) => self.store.profile(self.owner()),
            None => Ok(Profile::default()),
        };
        self.unreadable_profile = profile.as_ref().err().copied();
        self.profile = profile.unwrap_or_else(|_| Profile::behind());
    }

    pub(super) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        self.read_profile();
        change(&mut self.profile);
        self.store.save_profile(self.owner(), &self.profile);
    }

    /// For what can be worked out again. It is saved only if there is room, and never beside an
    /// unreadable profile, whose alert must stand. Says whether it was.
    pub(super) fn cache_in_profile(&mut self, change: impl FnOnce(&mut Profile)) -> bool {
        self.read_profile();
        change(&mut self.profile);
        self.unreadable_profile.is_none()
            && self.store.save_profile_if_room(self.owner(), &self.profile)
    }

    pub(super) fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        self.store.save_preferences(&self.preferences);
    }

    /// Starts a new record beside the unreadable one.
    pub(super) fn ignore_unreadable(&mut self) {
        if self.unreadable_login.is_some() {
            self.log_out();
        } else if self.unreadable_profile.is_some() {
            self.change_profile(|_| {});
            self.read_profile();
        }
    }

    /// The player's, unless it is gone or unreadable.
    pub(super) fn game(&self, id: &GameId) -> Option<Game> {
        self.player.as_ref()?;
        Some(self.store.game(self.owner(), id).ok()??.game)
    }

    /// The game of this kind that the player has to resume.
    pub(super) fn unfinished(&self, kind: GameKind) -> Option<SavedGame> {
        self.store.unfinished(self.owner(), &self.profile, kind)
    }

    pub(super) fn switch(&mut self, switches: Switches) {
        let had_sound = self.preferences.switches.sound;
        self.change_preferences(|preferences| preferences.switches = switches);
        if !had_sound {
            self.sound(Cue::Point);
        }
    }

    pub(super) fn sound(&self, cue: Cue) {
        if self.preferences.switches.sound {
            self.device.play(cue);
        }
    }
}
