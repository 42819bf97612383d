//! Adds a checksum to a link's body, to detect damage, and masks the body, so that a fleet cannot
//! be read from the link at a glance.

use sha2::{Digest, Sha256};

pub(super) const CHECKSUM_BYTES: usize = 4;

/// Returns the checksum and then the masked body, in hex.
pub(super) fn wrap(version: char, body: &[u8]) -> String {
    let checksum = checksum(version, body);
    hex::encode([checksum.clone(), mask(body, &checksum)].concat())
}

pub(super) fn unwrap(version: char, digits: &str) -> Option<Vec<u8>> {
    let bytes = hex::decode(digits).ok()?;
    let (claimed, masked) = bytes.split_at_checked(CHECKSUM_BYTES)?;
    let body = mask(masked, claimed);
    (checksum(version, &body) == claimed).then_some(body)
}

fn checksum(version: char, body: &[u8]) -> Vec<u8> {
    let heading = format!("Second Guess link {version} ");
    Sha256::digest([heading.as_bytes(), body].concat())[..CHECKSUM_BYTES].to_vec()
}

/// XORs the body with a key derived from the checksum. The link has the checksum, so this is not
/// encryption. Masking twice gives the body back.
fn mask(body: &[u8], checksum: &[u8]) -> Vec<u8> {
    body.iter().zip(Sha256::digest(checksum).iter().cycle()).map(|(byte, key)| byte ^ key).collect()
}
