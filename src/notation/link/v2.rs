//! Links of version 2, which hold a challenge or a later step of its duel. A code gives its own
//! length, so one that was cut can be told from one that was altered, and one that mail has wrapped
//! can be joined.

use super::envelope::{self, CHECKSUM_BYTES};
use super::{Link, LinkError, first_word};
use crate::duels::{Challenge, Duel, DuelPhase};
use crate::notation::duel::{Unpacker, pack_challenge, pack_duel};

pub(super) const VERSION: char = '2';
const LENGTH_DIGITS: usize = 3;
/// Mail and chats put these into a long word: a quoting mark, a soft hyphen and a zero-width space.
const LINE_BREAK_MARKS: [char; 3] = ['>', '\u{ad}', '\u{200b}'];

pub(super) fn write_challenge(challenge: &Challenge) -> String {
    code(&pack_challenge(challenge))
}

pub(super) fn write_duel(duel: &Duel, rematch: Option<&Challenge>) -> String {
    code(&[pack_duel(duel), rematch.map(pack_challenge).unwrap_or_default()].concat())
}

pub(super) fn code(body: &[u8]) -> String {
    format!("{VERSION}{:0LENGTH_DIGITS$x}{}", body.len(), envelope::wrap(VERSION, body))
}

/// `text` is the rest of a message, from just after the version.
pub(super) fn read(text: &str) -> Result<Link, LinkError> {
    let is_break = |c: char| c.is_whitespace() || LINE_BREAK_MARKS.contains(&c);
    let mut digits = text.chars().filter(|&c| !is_break(c));
    let length: String = digits.by_ref().take(LENGTH_DIGITS).collect();
    let needed = 2 * (CHECKSUM_BYTES + usize::from_str_radix(&length, 16).unwrap_or_default());
    let digits: String = digits.take(needed).take_while(char::is_ascii_hexdigit).collect();
    if digits.len() == needed
        && let Some(body) = envelope::unwrap(VERSION, &digits)
    {
        open(&body).ok_or(LinkError::Impossible)
    } else if first_word(text).len() < LENGTH_DIGITS + needed {
        Err(LinkError::Cut)
    } else {
        Err(LinkError::Altered)
    }
}

fn open(body: &[u8]) -> Option<Link> {
    let mut body = Unpacker::new(body);
    let challenge = body.challenge()?;
    if body.is_done() {
        return Some(Link::Challenge(challenge));
    }
    let duel = body.duel(challenge)?;
    let rematch = match duel.phase() {
        DuelPhase::Challenged => return None,
        DuelPhase::Decided if !body.is_done() => Some(body.challenge()?),
        DuelPhase::Hunted | DuelPhase::Replied | DuelPhase::Decided => None,
    };
    let sender = duel.pairing().person(duel.sender()).id;
    let is_rematch_from_sender = rematch.as_ref().is_none_or(|rematch| rematch.host.id == sender);
    (body.is_done() && is_rematch_from_sender).then(|| Link::Duel(Box::new(duel), rematch))
}
