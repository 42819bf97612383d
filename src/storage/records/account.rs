//! An account as it is stored.

use serde::{Deserialize, Serialize};

use super::{Unreadable, VERSION, decode, encode};
use crate::accounts::{Account, AccountId, Lockout, RecoveryHash, SlowHash, UserName};
use crate::calendar::Moment;

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct AccountRecord {
    pub(in crate::storage) version: u32,
    id: String,
    name: String,
    password_hash: String,
    birth_date_hash: String,
    recovery_hash: Option<String>,
    wrong_passwords: u32,
    wrong_dates: u32,
    last_date_try: u64,
}

impl AccountRecord {
    pub(in crate::storage) fn write(account: &Account) -> String {
        encode(&Self {
            version: VERSION,
            id: account.id.to_string(),
            name: account.name.to_string(),
            password_hash: account.password.as_str().into(),
            birth_date_hash: account.birth_date.as_str().into(),
            recovery_hash: account.recovery.clone().map(|hash| hash.0),
            wrong_passwords: account.lockout.wrong_passwords,
            wrong_dates: account.lockout.wrong_dates,
            last_date_try: account.lockout.last_date_try.0,
        })
    }

    pub(in crate::storage) fn read(text: &str) -> Result<Account, Unreadable> {
        decode(text, |record: Self| record.open().ok())
    }

    /// The error is a clause that says what is wrong.
    pub(in crate::storage) fn open(self) -> Result<Account, String> {
        let hash = |text: &str| SlowHash::parse(text).map_err(|error| error.to_string());
        Ok(Account {
            id: AccountId::parse(&self.id).ok_or("its id is not valid")?,
            name: UserName::parse(&self.name).map_err(|_| "its name is not valid")?,
            password: hash(&self.password_hash)?,
            birth_date: hash(&self.birth_date_hash)?,
            recovery: self.recovery_hash.map(RecoveryHash),
            lockout: Lockout {
                wrong_passwords: self.wrong_passwords,
                wrong_dates: self.wrong_dates,
                last_date_try: Moment(self.last_date_try),
            },
        })
    }
}
