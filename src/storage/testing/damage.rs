//! Ways to damage a record or a file.

use rand::RngExt;
use rand::rngs::StdRng;

use super::pick;

type Spoiler = fn(&str) -> String;

/// The two ways in which a record becomes unreadable, each with what a player is told of it.
pub(crate) const SPOILERS: [(Spoiler, &str); 2] = [
    (|text| text[..text.len() / 2].into(), "is damaged"),
    (|_| r#"{"version":4,"shape":["unheard of"]}"#.into(), "newer version"),
];

/// `text` with a few pieces cut, doubled, or replaced by what a parser may trip over.
pub(crate) fn mangled(text: &str, rng: &mut StdRng) -> Vec<u8> {
    let fragments = [
        "",
        "0",
        "1",
        "2",
        "9",
        "-1",
        "256",
        "4294967295",
        "18446744073709551615",
        "1e9",
        "null",
        "\"",
        "\\",
        ",",
        " ",
        "; ",
        "/",
        "_",
        "é",
        "[",
        "{",
        "}",
        "R",
        "\0",
    ];
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.random_range(1..4) {
        let start = rng.random_range(0..=bytes.len());
        let end = bytes.len().min(start + pick(&[0, 1, 1, 1, 2, 6, 30], rng));
        let fragment = match rng.random_range(0..10) {
            0 => vec![rng.random()],
            1 => bytes[start..end].repeat(2),
            _ => pick(&fragments, rng).into(),
        };
        bytes.splice(start..end, fragment);
    }
    bytes
}
