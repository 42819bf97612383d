//! An account: a name, and hashes of what only its owner knows.

use std::fmt;

use rand::{Rng, RngExt};

use super::{
    BirthDate, HashError, Lockout, Password, RecoveryCode, RecoveryHash, SlowHash, UserName,
};

/// An id is random, so that two people who chose one name on two devices are never confused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct AccountId([u8; 8]);

impl AccountId {
    pub(crate) fn parse(text: &str) -> Option<Self> {
        hex::decode(text).ok()?.try_into().ok().map(Self)
    }
}

impl fmt::Display for AccountId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Account {
    pub(crate) id: AccountId,
    pub(crate) name: UserName,
    pub(crate) password: SlowHash,
    pub(crate) birth_date: SlowHash,
    pub(crate) recovery: Option<RecoveryHash>,
    /// The owner has yet to say that they have saved the code.
    pub(crate) has_unsaved_code: bool,
    pub(crate) lockout: Lockout,
}

impl Account {
    pub(crate) fn new(
        name: UserName,
        birth_date: BirthDate,
        password: &Password,
        rng: &mut impl Rng,
    ) -> Result<Self, HashError> {
        Ok(Self {
            id: AccountId(rng.random()),
            name,
            password: SlowHash::new(password.as_str(), rng)?,
            birth_date: SlowHash::new(&birth_date.to_text(), rng)?,
            recovery: None,
            has_unsaved_code: false,
            lockout: Lockout::default(),
        })
    }

    pub(crate) fn has_password(&self, typed: &str) -> Result<bool, HashError> {
        self.password.matches(typed)
    }

    pub(crate) fn was_born_on(&self, date: BirthDate) -> Result<bool, HashError> {
        self.birth_date.matches(&date.to_text())
    }

    pub(crate) fn has_recovery_code(&self, typed: &str) -> bool {
        self.recovery == Some(RecoveryHash::of(typed))
    }

    pub(crate) fn set_password(
        &mut self,
        password: &Password,
        rng: &mut impl Rng,
    ) -> Result<(), HashError> {
        self.password = SlowHash::new(password.as_str(), rng)?;
        Ok(())
    }

    pub(crate) fn set_birth_date(
        &mut self,
        date: BirthDate,
        rng: &mut impl Rng,
    ) -> Result<(), HashError> {
        self.birth_date = SlowHash::new(&date.to_text(), rng)?;
        Ok(())
    }

    /// Makes a new recovery code, which invalidates the earlier one. Only its hash is kept, so the
    /// caller must show the returned code.
    pub(crate) fn renew_recovery_code(&mut self, rng: &mut impl Rng) -> RecoveryCode {
        let code = RecoveryCode::random(rng);
        self.recovery = Some(RecoveryHash::of(code.as_str()));
        self.has_unsaved_code = true;
        code
    }
}
