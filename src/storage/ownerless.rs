//! Games that no account leads to. A damaged account's look the same, so only a player deletes them.

use std::collections::BTreeSet;

use super::{Owner, Store, Unreadable};
use crate::accounts::AccountId;

impl Store {
    pub(crate) fn count_ownerless_games(&self) -> usize {
        self.missing_owners().into_iter().map(|owner| self.game_ids(owner).len()).sum()
    }

    /// Gives how many there were.
    pub(crate) fn delete_ownerless_games(&mut self) -> usize {
        let games = self.count_ownerless_games();
        self.missing_owners().into_iter().for_each(|owner| self.delete_library(owner));
        self.flush();
        games
    }

    fn missing_owners(&self) -> Vec<Owner> {
        let keys = self.keys_after("game:");
        let owner = |key: &String| AccountId::parse(key.split_once(':')?.0);
        let mut ids: BTreeSet<AccountId> = keys.iter().filter_map(owner).collect();
        for account in self.accounts() {
            match account {
                Ok(account) => _ = ids.remove(&account.id),
                // Any of them may be its games, which the newer version can open.
                Err(Unreadable::Newer) => return Vec::new(),
                Err(Unreadable::Damaged) => {}
            }
        }
        ids.into_iter().map(Owner::Member).collect()
    }
}
