//! An account as it is stored.

use serde::{Deserialize, Serialize};

use super::Record;
use crate::accounts::{Account, AccountId, HashError, Lockout, RecoveryHash, SlowHash, UserName};
use crate::calendar::Timestamp;

/// The fields are checked one by one, so that a backup's refusal can name the one that is wrong.
#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct AccountRecord {
    id: String,
    name: String,
    password_hash: String,
    birth_date_hash: String,
    recovery_hash: Option<String>,
    /// Version 1 did not have this field.
    #[serde(default)]
    recovery_unsaved: bool,
    wrong_passwords: u32,
    wrong_dates: u32,
    last_date_try: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AccountFault {
    /// A field is missing, or of the wrong type.
    Shape,
    Id,
    Name,
    Hash(HashError),
}

impl Record for AccountRecord {
    type Value = Account;

    fn of(account: &Account) -> Self {
        Self {
            id: account.id.to_string(),
            name: account.name.to_string(),
            password_hash: account.password.as_str().into(),
            birth_date_hash: account.birth_date.as_str().into(),
            recovery_hash: account.recovery.clone().map(|hash| hash.0),
            recovery_unsaved: account.has_unsaved_code,
            wrong_passwords: account.lockout.wrong_passwords,
            wrong_dates: account.lockout.wrong_dates,
            last_date_try: account.lockout.last_date_try.0,
        }
    }

    fn open(self) -> Option<Account> {
        self.check().ok()
    }
}

impl AccountRecord {
    pub(in crate::storage) fn check(self) -> Result<Account, AccountFault> {
        Ok(Account {
            id: AccountId::parse(&self.id).ok_or(AccountFault::Id)?,
            name: UserName::parse(&self.name).map_err(|_| AccountFault::Name)?,
            password: SlowHash::parse(&self.password_hash).map_err(AccountFault::Hash)?,
            birth_date: SlowHash::parse(&self.birth_date_hash).map_err(AccountFault::Hash)?,
            recovery: self.recovery_hash.map(RecoveryHash),
            has_unsaved_code: self.recovery_unsaved,
            lockout: Lockout {
                wrong_passwords: self.wrong_passwords,
                wrong_dates: self.wrong_dates,
                last_date_try: Timestamp(self.last_date_try),
            },
        })
    }
}
