//! The current player with their preferences and profile, cached from storage. The cache is
//! reloaded whenever storage differs, so that all tabs agree.

use crate::accounts::Account;
use crate::storage::{Login, Owner, Preferences, Profile, Snapshot, Store, Unreadable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Guest,
    Member(Account),
}

/// A stored record that could not be read. The app runs without it, and shows an alert.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnreadableRecord {
    Preferences(Unreadable),
    Profile(Unreadable),
    Account(Unreadable),
}

#[derive(Default)]
pub(super) struct Visitor {
    pub(super) preferences: Preferences,
    /// There is no player until someone logs in or plays as a guest.
    pub(super) player: Option<Player>,
    pub(super) profile: Profile,
    pub(super) unreadable: Option<UnreadableRecord>,
    /// The stored texts from which all of this was read.
    snapshot: Snapshot,
}

impl Visitor {
    pub(super) fn read(store: &Store) -> Self {
        let mut visitor = Self::default();
        visitor.unreadable = visitor.read_records(store).err();
        visitor.snapshot = visitor.current_snapshot(store);
        visitor
    }

    /// The preferences name the account, and the account names the profile, so reading stops at the
    /// first unreadable record.
    fn read_records(&mut self, store: &Store) -> Result<(), UnreadableRecord> {
        self.preferences = store.preferences().map_err(UnreadableRecord::Preferences)?;
        self.player = match &self.preferences.login {
            Login::LoggedOut => None,
            Login::Guest => Some(Player::Guest),
            Login::Member(name) => {
                store.account(name).map_err(UnreadableRecord::Account)?.map(Player::Member)
            }
        };
        let Some(owner) = self.owner() else { return Ok(()) };
        let profile = store.profile(owner);
        let failure = profile.as_ref().err().copied();
        self.profile = profile.unwrap_or_else(|_| Profile::to_rebuild());
        failure.map_or(Ok(()), |cause| Err(UnreadableRecord::Profile(cause)))
    }

    /// Whether any of the records has been written since it was read, by this tab or another.
    pub(super) fn is_outdated(&self, store: &Store) -> bool {
        self.snapshot != self.current_snapshot(store)
    }

    pub(super) fn owner(&self) -> Option<Owner> {
        self.player.as_ref().map(|player| match player {
            Player::Guest => Owner::Guest,
            Player::Member(account) => Owner::Member(account.id),
        })
    }

    fn current_snapshot(&self, store: &Store) -> Snapshot {
        store.login_snapshot(&self.preferences.login, self.owner().unwrap_or(Owner::Guest))
    }
}
