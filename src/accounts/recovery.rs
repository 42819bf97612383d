//! The code that resets a forgotten password, once.

use rand::{Rng, RngExt};
use sha2::{Digest, Sha256};

use crate::keyboards;

/// Crockford's alphabet, which has no letters that are mistaken for digits.
const ALPHABET: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const GROUPS: usize = 5;
const GROUP_LENGTH: usize = 4;

/// A code has five groups of four characters, which make 100 random bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RecoveryCode(String);

impl RecoveryCode {
    pub(super) fn random(rng: &mut impl Rng) -> Self {
        let mut letter = || char::from(ALPHABET[rng.random_range(0..ALPHABET.len())]);
        let mut group = || (0..GROUP_LENGTH).map(|_| letter()).collect();
        let groups: Vec<String> = (0..GROUPS).map(|_| group()).collect();
        Self(groups.join("-"))
    }

    /// Wraps text without validating it. Use `Account::has_recovery_code` to check it.
    pub(crate) fn unchecked(text: String) -> Self {
        Self(text)
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }
}

/// This is a plain SHA-256, since a code is too random to guess and so needs no slow hash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RecoveryHash(pub(crate) String);

impl RecoveryHash {
    /// The hash is the same however the code was copied down: spaces, small letters, `O` for `0`.
    pub(super) fn of(code: &str) -> Self {
        let plain = |c: char| match c.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        let code: String =
            code.chars().map(keyboards::ascii).filter(|c| c.is_alphanumeric()).map(plain).collect();
        Self(hex::encode(Sha256::digest(&code)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::rng;

    #[test]
    fn a_code_is_five_groups_of_four() {
        let code = RecoveryCode::random(&mut rng(1));
        assert_eq!(code.as_str().split('-').map(str::len).collect::<Vec<_>>(), [4; 5]);
        assert_ne!(code, RecoveryCode::random(&mut rng(2)));
    }

    #[test]
    fn a_code_is_read_as_people_copy_it() {
        assert_eq!(RecoveryHash::of(" ab0o il1x\n"), RecoveryHash::of("AB00-111X"));
        assert_eq!(RecoveryHash::of("ＡＢ٠٠－１１１Ｘ"), RecoveryHash::of("AB00-111X"));
        assert_ne!(RecoveryHash::of("AB00-111Y"), RecoveryHash::of("AB00-111X"));
    }
}
