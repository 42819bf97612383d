//! Who is playing. Storage has the last word, so that every tab agrees.

use super::{App, Player, Trouble};
use crate::storage::{Owner, Preferences, Profile, Session};

impl App {
    /// Only screens that need a player ask for this.
    pub(super) fn owner(&self) -> Owner {
        self.state.player.as_ref().map_or(Owner::Guest, Player::owner)
    }

    /// Whether the player has changed.
    pub(super) fn read_session(&mut self) -> bool {
        let state = &mut self.state;
        state.trouble = state.trouble.filter(|trouble| matches!(trouble, Trouble::Profile(_)));
        state.preferences = self.store.preferences().unwrap_or_else(|cause| {
            state.trouble = Some(Trouble::Preferences(cause));
            Preferences::default()
        });
        let player = match &state.preferences.session {
            Session::LoggedOut => None,
            Session::Guest => Some(Player::Guest),
            Session::Member(name) => {
                let account = self.store.account(name).unwrap_or_else(|cause| {
                    state.trouble = Some(Trouble::Account(cause));
                    None
                });
                account.map(Player::Member)
            }
        };
        let has_changed =
            player.as_ref().map(Player::owner) != state.player.as_ref().map(Player::owner);
        if has_changed {
            state.recovery_code = None;
            state.expected_name.clear();
        }
        state.player = player;
        has_changed
    }

    pub(super) fn read_profile(&mut self) {
        let read = self.state.player.as_ref().map(|player| self.store.profile(player.owner()));
        let state = &mut self.state;
        state.trouble = state.trouble.filter(|trouble| !matches!(trouble, Trouble::Profile(_)));
        state.profile = read
            .transpose()
            .unwrap_or_else(|cause| {
                state.trouble = Some(Trouble::Profile(cause));
                None
            })
            .unwrap_or_default();
    }

    pub(super) fn set_session(&mut self, session: Session) {
        self.store.save_preferences(&Preferences { session, ..self.state.preferences.clone() });
        self.read_session();
        self.read_profile();
    }

    /// A friend's link and the daily hunt need no account.
    pub(super) fn let_anyone_play(&mut self) {
        if self.state.player.is_none() {
            self.set_session(Session::Guest);
        }
    }

    pub(super) fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        self.read_profile();
        change(&mut self.state.profile);
        self.store.save_profile(self.owner(), &self.state.profile);
    }

    /// Starts a new record beside the unreadable one.
    pub(super) fn accept_trouble(&mut self) {
        match self.state.trouble {
            Some(Trouble::Profile(_)) => self.change_profile(|_| {}),
            Some(_) => self.set_session(Session::LoggedOut),
            None => {}
        }
        self.state.trouble = None;
    }
}
