//! The user file: a key for each account, found by its name.

use super::records::{self, AccountRecord};
use super::store::Found;
use super::{Owner, Store, Unreadable};
use crate::accounts::{Account, UserName};

pub(super) fn account_key(name: &UserName) -> String {
    format!("account:{}", name.key())
}

impl Store {
    pub(super) fn find_account(&self, name: &UserName) -> Found<Account> {
        // Under another name, it would be saved over the account that has that name.
        self.find(&account_key(name), &|text| match records::read::<AccountRecord>(text) {
            Ok(account) if account.name.key() != name.key() => Err(Unreadable::Damaged),
            read => read,
        })
    }

    pub(crate) fn account(&self, name: &UserName) -> Result<Option<Account>, Unreadable> {
        self.find_account(name).record
    }

    pub(crate) fn save_account(&mut self, account: &Account) {
        self.write(&self.find_account(&account.name).key, records::write::<AccountRecord>(account));
    }

    /// The account goes last: if the tab closes part way, its owner can log in and try again.
    pub(crate) fn delete_account(&mut self, account: &Account) {
        self.delete_library(Owner::Member(account.id));
        self.remove_with_forerunners(&account_key(&account.name));
        self.flush();
    }

    /// Of every account, readable or not, in the case of their keys.
    pub(crate) fn account_names(&self) -> Vec<UserName> {
        self.keys_after("account:").iter().filter_map(|name| UserName::parse(name).ok()).collect()
    }

    pub(super) fn accounts(&self) -> impl Iterator<Item = Result<Account, Unreadable>> {
        self.keys_after("account:").into_iter().filter_map(|name| {
            self.find(&format!("account:{name}"), &records::read::<AccountRecord>)
                .record
                .transpose()
        })
    }
}
