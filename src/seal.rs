//! A hash commitment, which proves that the computer did not change its hidden weapon or fleet. The
//! hash is shown before the player moves, and the hashed text afterwards.

use std::fmt;

use rand::{Rng, RngExt};
use sha2::{Digest, Sha256};

/// 128 random bits that are added to the sealed text, so that the player cannot find the text by
/// hashing every possible weapon or fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Nonce([u8; 16]);

impl Nonce {
    pub(crate) fn random(rng: &mut impl Rng) -> Self {
        Self(rng.random())
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let nonce = Self(u128::from_str_radix(text, 16).ok()?.to_be_bytes());
        // Accept only the form that `Display` writes: 32 digits, in lower case and with no sign.
        (nonce.to_string() == text).then_some(nonce)
    }

    /// Derives a seed for a random number generator. The seed is as secret as the nonce, and is the
    /// same after a reload or in another tab.
    pub(crate) fn seed(self) -> u64 {
        let digest = Sha256::digest(self.0);
        u64::from_be_bytes(std::array::from_fn(|index| digest[index]))
    }
}

impl fmt::Display for Nonce {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// What the player may see of a commitment: the hash, and the text once the seal is open. A closed
/// seal does not hold the text at all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Seal {
    pub(crate) hash: String,
    pub(crate) text: Option<String>,
}

impl Seal {
    pub(crate) fn open(text: String) -> Self {
        Self { hash: hex::encode(Sha256::digest(&text)), text: Some(text) }
    }

    pub(crate) fn closed(text: String) -> Self {
        Self { text: None, ..Self::open(text) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::rng;

    const NONCE: &str = "000102030405060708090a0b0c0d0e0f";

    #[test]
    fn fresh_nonces_differ_and_so_do_their_seeds() {
        let rng = &mut rng(1);
        assert_ne!(Nonce::random(rng).seed(), Nonce::random(rng).seed());
    }

    #[test]
    fn a_nonce_has_one_spelling() {
        for text in ["", "0f", &NONCE.to_uppercase(), &format!("+{}", &NONCE[1..])] {
            assert_eq!(Nonce::parse(text), None, "{text}");
        }
    }
}
