//! Stored accounts. Each has a key of its own, which is made from its name.

use super::records::{self, AccountRecord};
use super::store::Found;
use super::{Owner, Store, Unreadable};
use crate::accounts::{Account, UserName};

pub(super) fn account_key(name: &UserName) -> String {
    format!("account:{}", name.key())
}

impl Store {
    pub(super) fn find_account(&self, name: &UserName) -> Found<Account> {
        self.find(&account_key(name), &|text| {
            let account = records::read::<AccountRecord>(text)?;
            // An account with another name would later be saved over the one that has that name.
            if account.name.key() != name.key() {
                return Err(Unreadable::Damaged);
            }
            Ok(account)
        })
    }

    pub(crate) fn account(&self, name: &UserName) -> Result<Option<Account>, Unreadable> {
        self.find_account(name).record
    }

    pub(crate) fn save_account(&mut self, account: &Account) {
        let key = self.find_account(&account.name).key;
        self.write(&key, records::write::<AccountRecord>(account));
    }

    /// The account is deleted after its games: if the tab closes part way, its owner can log in and
    /// try again.
    pub(crate) fn delete_account(&mut self, account: &Account) {
        self.delete_library(Owner::Member(account.id));
        self.remove_with_successors(&account_key(&account.name));
        self.flush();
    }

    /// The name of every account, readable or not. Names come from the keys, so they are in lower
    /// case.
    pub(crate) fn account_names(&self) -> Vec<UserName> {
        self.keys_after("account:").iter().filter_map(|name| UserName::parse(name).ok()).collect()
    }

    pub(super) fn accounts(&self) -> impl Iterator<Item = Result<Account, Unreadable>> {
        self.keys_after("account:").into_iter().filter_map(|name| {
            let found = self.find(&format!("account:{name}"), &records::read::<AccountRecord>);
            found.record.transpose()
        })
    }
}
