//! Wraps a link's body in a check against accidents and a mask against a glance.

use sha2::{Digest, Sha256};

pub(super) const CHECK_BYTES: usize = 4;

/// Returns the check and then the masked body, in hex.
pub(super) fn wrap(version: char, body: &[u8]) -> String {
    let check = check(version, body);
    hex::encode([check.clone(), mask(body, &check)].concat())
}

pub(super) fn unwrap(version: char, digits: &str) -> Option<Vec<u8>> {
    let bytes = hex::decode(digits).ok()?;
    let (claimed, masked) = bytes.split_at_checked(CHECK_BYTES)?;
    let body = mask(masked, claimed);
    (check(version, &body) == claimed).then_some(body)
}

fn check(version: char, body: &[u8]) -> Vec<u8> {
    let heading = format!("Second Guess link {version} ");
    Sha256::digest([heading.as_bytes(), body].concat())[..CHECK_BYTES].to_vec()
}

/// The key travels with the body, so this is no secrecy. Masking twice gives the body back.
fn mask(body: &[u8], check: &[u8]) -> Vec<u8> {
    body.iter().zip(Sha256::digest(check).iter().cycle()).map(|(byte, key)| byte ^ key).collect()
}
