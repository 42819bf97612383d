//! Salted Argon2id hashes, which are stored instead of the password and the date of birth.

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{self, PasswordHasher, PasswordVerifier};
use argon2::{ARGON2ID_IDENT, Argon2};
use rand::{Rng, RngExt};

use super::unicode::nfc;

/// The most memory (in KiB), passes and lanes that a stored hash may ask for. Beyond these an
/// imported account could hang the tab at its first login.
const COST_LIMITS: [(&str, u32); 3] = [("m", 64 * 1024), ("t", 8), ("p", 4)];

/// A hash in the standard PHC text form, with costs that are safe to check against.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SlowHash(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HashError {
    Malformed,
    TooCostly,
    OutOfMemory,
}

impl SlowHash {
    /// Hashes at the crate's default costs, which a test pins: 19 MiB, 2 passes, 1 lane.
    pub(super) fn new(secret: &str, rng: &mut impl Rng) -> Result<Self, HashError> {
        let salt: [u8; 16] = rng.random();
        let hash = Argon2::default().hash_password_with_salt(nfc(secret).as_bytes(), &salt);
        hash.map(|hash| Self(hash.to_string())).map_err(|_| HashError::OutOfMemory)
    }

    pub(crate) fn parse(text: &str) -> Result<Self, HashError> {
        let hash = PasswordHash::new(text).map_err(|_| HashError::Malformed)?;
        for (name, limit) in COST_LIMITS {
            if hash.params.get_decimal(name).ok_or(HashError::Malformed)? > limit {
                return Err(HashError::TooCostly);
            }
        }
        // There must be only those three costs: a repeated name would let a second value bypass the
        // limits.
        let is_whole = hash.algorithm == ARGON2ID_IDENT
            && hash.hash.is_some()
            && hash.params.iter().count() == COST_LIMITS.len()
            && argon2::Params::try_from(&hash).is_ok();
        if is_whole { Ok(Self(text.into())) } else { Err(HashError::Malformed) }
    }

    /// An error means that the secret could not be checked, not that it is wrong.
    pub(super) fn matches(&self, secret: &str) -> Result<bool, HashError> {
        let hash = PasswordHash::new(&self.0).map_err(|_| HashError::Malformed)?;
        match Argon2::default().verify_password(nfc(secret).as_bytes(), &hash) {
            Err(password_hash::Error::OutOfMemory) => Err(HashError::OutOfMemory),
            checked => Ok(checked.is_ok()),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::rng;

    #[test]
    fn a_hash_is_salted_argon2id_at_19_mib_and_two_passes() {
        let rng = &mut rng(1);
        let hash = SlowHash::new("Café#4242", rng).unwrap();
        assert!(hash.as_str().starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        assert_ne!(hash, SlowHash::new("Café#4242", rng).unwrap());
        assert_eq!(hash.matches("Cafe\u{301}#4242"), Ok(true));
        assert_eq!(hash.matches("Café#4242 "), Ok(false));
    }

    #[test]
    fn a_hash_that_is_too_costly_or_not_whole_is_refused() {
        let text = SlowHash::new("x", &mut rng(1)).unwrap().0;
        let with = |from, to| SlowHash::parse(&text.replace(from, to)).err();
        assert_eq!(with("m=19456,t=2,p=1", "m=65536,t=8,p=4"), None);
        for (from, to) in [("m=19456", "m=65537"), ("t=2", "t=9"), ("p=1", "p=4294967295")] {
            assert_eq!(with(from, to), Some(HashError::TooCostly), "{to}");
        }
        let broken = [("argon2id", "argon2i"), ("t=2", "t=0"), (",p=1", ""), ("p=1", "p=1,t=999")];
        for (from, to) in broken {
            assert_eq!(with(from, to), Some(HashError::Malformed), "{to}");
        }
        assert_eq!(SlowHash::parse(text.rsplit_once('$').unwrap().0), Err(HashError::Malformed));
    }
}
