//! Challenges and results as short codes, which are sent in a URL's fragment.
//!
//! People keep old links, so the format must never change. `docs/formats.md` specifies it.

mod envelope;
#[cfg(test)]
mod tests;
mod v1;
mod v2;

use percent_encoding::percent_decode_str;

use super::Notation;
use crate::battleship::game::BattleshipGame;
use crate::battleship::rules::Fleet;
use crate::duels::{Challenge, Duel, DuelGame};

/// This leaves room for a long message, with the longest link in it several times over.
pub(crate) const LONGEST_MESSAGE: usize = 10_000;
/// A version 1 challenge has this many characters, and every other code more.
const SHORTEST_CODE: usize = 15;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Link {
    /// A version 1 link holds a fleet to hunt, from no one in particular.
    Fleet(Fleet),
    /// A version 1 link holds a finished hunt of such a fleet.
    Hunt(Box<BattleshipGame>),
    Challenge(Challenge),
    /// A duel comes with the challenge to a rematch, if there is one.
    Duel(Box<Duel>, Option<Challenge>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkError {
    NoCode,
    Cut,
    Altered,
    /// A version 1 code does not give its length, so a truncated code looks the same as an altered
    /// one.
    CutOrAltered,
    /// The code is whole, but what it holds breaks the rules.
    Impossible,
    TooLong,
    Newer,
}

impl Link {
    pub(crate) fn to_notation(&self) -> String {
        match self {
            Self::Fleet(fleet) => v1::write_fleet(fleet),
            Self::Hunt(hunt) => v1::write_hunt(hunt),
            Self::Challenge(challenge) => v2::write_challenge(challenge),
            Self::Duel(duel, rematch) => v2::write_duel(duel, rematch.as_ref()),
        }
    }

    /// Finds a code in a pasted message, alone or in a URL, ignoring any text around it. If no
    /// candidate parses, the error is that of the likeliest candidate.
    pub(crate) fn read(message: &str) -> Result<Self, LinkError> {
        if message.chars().count() > LONGEST_MESSAGE {
            return Err(LinkError::TooLong);
        }
        let message = percent_decode_str(message).decode_utf8_lossy();
        let addressed: Vec<&str> = message
            .split("#/c/")
            .skip(1)
            .map(|rest| rest.trim_start_matches(is_separator))
            .collect();
        let candidates = || addressed.iter().copied().chain(loose_codes(&message));
        if let Some(link) = candidates().find_map(|text| read_code(text).ok()) {
            return Ok(link);
        }
        // A code can be all digits, but a number that does not parse was probably not meant as a
        // code.
        let has_letters = |text: &&str| first_word(text).contains(char::is_alphabetic);
        match addressed.first().copied().or_else(|| candidates().find(has_letters)) {
            Some(likeliest) => read_code(likeliest),
            None => Err(LinkError::NoCode),
        }
    }

    pub(crate) fn game(&self) -> DuelGame {
        match self {
            Self::Fleet(_) | Self::Hunt(_) => DuelGame::Battleship(v1::RULES),
            Self::Challenge(challenge) => challenge.game(),
            Self::Duel(duel, _) => duel.challenge().game(),
        }
    }

    /// The challenge that the link holds. A version 1 link has no host, and so has no `Challenge`.
    pub(crate) fn challenge(&self) -> Option<&Challenge> {
        match self {
            Self::Challenge(challenge) | Self::Duel(_, Some(challenge)) => Some(challenge),
            Self::Fleet(_) | Self::Hunt(_) | Self::Duel(_, None) => None,
        }
    }
}

fn is_separator(c: char) -> bool {
    !c.is_ascii_alphanumeric()
}

fn first_word(text: &str) -> &str {
    text.split(is_separator).next().unwrap_or_default()
}

/// Finds each word that could be a code, or most of one, and gives the message from there on.
fn loose_codes(message: &str) -> impl Iterator<Item = &str> {
    let starts =
        message.match_indices(is_separator).map(|(place, separator)| place + separator.len());
    [0].into_iter().chain(starts).map(|start| &message[start..]).filter(|rest| {
        let word = first_word(rest);
        word.len() > SHORTEST_CODE / 2 && word.starts_with(|c: char| c.is_ascii_digit())
    })
}

/// `text` begins with the code.
fn read_code(text: &str) -> Result<Link, LinkError> {
    let word = first_word(text);
    match word.chars().next() {
        Some(v1::VERSION) => v1::read(&word[1..]).ok_or(LinkError::CutOrAltered),
        Some(v2::VERSION) => v2::read(&text[1..]),
        _ if word.len() < SHORTEST_CODE => Err(LinkError::Cut),
        Some('3'..='9') => Err(LinkError::Newer),
        _ => Err(LinkError::Altered),
    }
}

impl Notation for Link {
    fn to_notation(&self) -> String {
        Self::to_notation(self)
    }

    fn read(text: &str) -> Option<Self> {
        read_code(text).ok()
    }
}
