//! Bytes as lower-case hexadecimal, the way `sha256sum` prints them.

pub(crate) fn encode(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
