//! Local accounts: validation of names, passwords and dates, their hashes, and the lockout after
//! wrong passwords.

mod account;
mod birth_date;
mod hash;
mod lockout;
mod name;
mod password;
mod recovery;
mod unicode;

pub(crate) use account::{Account, AccountId};
pub(crate) use birth_date::{BirthDate, BirthDateError};
pub(crate) use hash::{HashError, SlowHash};
pub(crate) use lockout::Lockout;
pub(crate) use name::{NameError, UserName};
pub(crate) use password::{Password, PasswordError, PasswordRule};
pub(crate) use recovery::{RecoveryCode, RecoveryHash};
