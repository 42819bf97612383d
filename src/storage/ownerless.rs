//! Games that belong to no readable account.
//!
//! The games of a damaged account look the same, so they are deleted only when a player asks.

use std::collections::BTreeSet;

use super::{Owner, Store, Unreadable};
use crate::accounts::AccountId;
use crate::ordering::CollectByInsertion;

impl Store {
    pub(crate) fn count_ownerless_games(&self) -> usize {
        self.missing_owners().into_iter().map(|owner| self.game_ids(owner).len()).sum()
    }

    /// Returns how many games were deleted.
    pub(crate) fn delete_ownerless_games(&mut self) -> usize {
        let games = self.count_ownerless_games();
        for owner in self.missing_owners() {
            self.delete_library(owner);
        }
        self.flush();
        games
    }

    fn missing_owners(&self) -> Vec<Owner> {
        let keys = self.keys_after("game:");
        let owner = |key: &String| {
            let (owner, _game_id) = key.split_once(':')?;
            AccountId::parse(owner)
        };
        let mut ids: BTreeSet<AccountId> = keys.iter().filter_map(owner).collect_by_insertion();
        for account in self.accounts() {
            match account {
                Ok(account) => {
                    ids.remove(&account.id);
                }
                // This account's id cannot be read, so any of the games may belong to it.
                Err(Unreadable::Newer) => return Vec::new(),
                Err(Unreadable::Damaged) => {}
            }
        }
        ids.into_iter().map(Owner::Member).collect()
    }
}
