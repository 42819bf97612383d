//! Local accounts: what may be typed, what is kept of it, and the lock.

mod account;
mod birth_date;
mod hash;
mod lockout;
mod name;
mod password;
mod recovery;
mod text;

pub(crate) use account::{Account, AccountId};
pub(crate) use birth_date::BirthDate;
pub(crate) use hash::{HashError, SlowHash};
pub(crate) use lockout::Lockout;
pub(crate) use name::UserName;
pub(crate) use password::{Password, PasswordRule};
pub(crate) use recovery::{RecoveryCode, RecoveryHash};
