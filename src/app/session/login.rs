//! Who is playing. Storage has the last word, so that every tab agrees.

use super::{Player, Session, UnreadableRecord};
use crate::accounts::{Account, UserName};
use crate::app::page::Next;
use crate::app::{Cause, Field, HistoryStep, Refusal, Route};
use crate::storage::Login;

impl Session {
    /// Whether the player has changed.
    pub(in crate::app) fn read_login(&mut self) -> bool {
        let before = (self.player.is_some(), self.owner());
        let preferences = self.store.preferences().map_err(UnreadableRecord::Preferences);
        self.preferences = preferences.clone().unwrap_or_default();
        let player = preferences.and_then(|preferences| match preferences.login {
            Login::LoggedOut => Ok(None),
            Login::Guest => Ok(Some(Player::Guest)),
            Login::Member(name) => {
                let account = self.store.account(&name).map_err(UnreadableRecord::Account)?;
                Ok(account.map(Player::Member))
            }
        });
        self.unreadable_login = player.as_ref().err().copied();
        self.player = player.unwrap_or_default();
        let has_changed = before != (self.player.is_some(), self.owner());
        if has_changed {
            self.expected_name = None;
            self.namesake_backup = None;
            self.notes.throws.clear();
        }
        self.drop_outdated_code();
        has_changed
    }

    /// Its owner may have logged out, and another tab may have renewed it or put it away.
    pub(super) fn drop_outdated_code(&mut self) {
        self.notes.recovery_code = self.notes.recovery_code.take().filter(|code| {
            self.account()
                .is_some_and(|it| it.has_unsaved_code && it.has_recovery_code(code.as_str()))
        });
    }

    /// Logs in, and goes on to what was asked for.
    pub(in crate::app) fn enter(&mut self, login: Login) -> Next {
        self.log_in(login);
        Next::Go(self.destination(), HistoryStep::Replace)
    }

    /// What was asked for before the login. Back can lead to a game of whoever played before, and
    /// then it is the games screen instead.
    pub(in crate::app) fn destination(&self) -> Route {
        let asked = &self.notes.destination;
        let is_missing = |id| self.store.game(self.owner(), id) == Ok(None);
        if !asked.is_for_anyone() && asked.game().is_some_and(is_missing) {
            return Route::Home;
        }
        asked.clone()
    }

    pub(in crate::app) fn log_in(&mut self, login: Login) {
        self.has_earlier_games |= self.profile.has_games();
        self.change_preferences(|preferences| preferences.login = login);
        self.read_login();
        self.read_profile();
    }

    pub(in crate::app) fn log_out(&mut self) {
        self.log_in(Login::LoggedOut);
    }

    /// Whether someone who asks for a game might have an account to play it in.
    pub(in crate::app) fn should_offer_login(&self) -> bool {
        self.player.is_none() && !self.store.account_names().is_empty()
    }

    /// A friend's link, the daily hunt and a quick game need no account.
    pub(in crate::app) fn let_anyone_play(&mut self) {
        if self.player.is_none() {
            self.log_in(Login::Guest);
        }
    }

    /// A name with a space too many or too few still finds its account, if only one looks like it.
    pub(in crate::app) fn find_account(&self, name: &UserName) -> Result<Account, Refusal> {
        let read =
            |name| self.store.account(name).map_err(Field::Name.blame(Cause::UnreadableAccount));
        if let Some(account) = read(name)? {
            return Ok(account);
        }
        let mut names = self.store.account_names();
        names.retain(|known| known.looks_like(name));
        let found = if let [only] = &names[..] { read(only)? } else { None };
        found.ok_or_else(|| Field::Name.refuse(Cause::NoSuchAccount(name.clone())))
    }
}
