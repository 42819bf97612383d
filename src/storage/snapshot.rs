//! Detects that a record has changed by comparing its stored text, which is faster than parsing it.

use super::accounts::account_key;
use super::profile::profile_key;
use super::{GameId, Login, Owner, Store, preferences};

/// The stored texts of some records. While two snapshots are equal, so are the records.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Snapshot(Vec<Vec<String>>);

impl Store {
    /// The preferences, and the account and the profile of whoever is logged in.
    pub(crate) fn login_snapshot(&self, login: &Login, owner: Owner) -> Snapshot {
        let mut keys = vec![preferences::KEY.to_owned(), profile_key(owner)];
        if let Login::Member(name) = login {
            keys.push(account_key(name));
        }
        Snapshot(keys.into_iter().map(|key| self.texts_from(key)).collect())
    }

    pub(crate) fn game_snapshot(&self, owner: Owner, id: &GameId) -> Snapshot {
        Snapshot(vec![self.texts_from(self.game_key(owner, id))])
    }

    /// The text under this key, and then those of its successors.
    fn texts_from(&self, mut key: String) -> Vec<String> {
        let mut texts = Vec::new();
        while let Some(text) = self.read(&key) {
            texts.push(text);
            key.insert(0, '~');
        }
        texts
    }
}
