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
use crate::ordering::sort_by_key;

pub(crate) const MOST_LINKS: usize = 500;
/// This leaves room for `MOST_LINKS` of the longest links, each with a few lines of chat.
pub(crate) const LONGEST_MESSAGE: usize = 1_000_000;
const LINK_PATH: &str = "#/c/";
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
    TooMany,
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

    /// Finds a code in a message, alone or in a URL, ignoring any text around it. If none parses,
    /// the error is that of the likeliest.
    pub(crate) fn read(message: &str) -> Result<Self, LinkError> {
        let mut found = find_codes(message)?;
        sort_by_key(&mut found, |code| (code.link.is_err(), !code.is_in_address));
        found.into_iter().next().map_or(Err(LinkError::NoCode), |code| code.link)
    }

    /// Reads every code in a whole chat, in order. Each that is damaged gives an error of its own.
    pub(crate) fn read_all(message: &str) -> Result<Vec<Result<Self, LinkError>>, LinkError> {
        let found = find_codes(message)?.into_iter();
        Ok(found.filter(FoundCode::is_surely_a_code).map(|code| code.link).collect())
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

/// A word of a message that may be a code, or part of one.
struct FoundCode {
    link: Result<Link, LinkError>,
    is_in_address: bool,
    /// The word is hex, starts with a version that exists, and is long enough.
    looks_whole: bool,
}

impl FoundCode {
    /// A chat has other words that start with a digit, such as "10thGrade".
    fn is_surely_a_code(&self) -> bool {
        self.link.is_ok() || self.is_in_address || self.looks_whole
    }
}

fn find_codes(message: &str) -> Result<Vec<FoundCode>, LinkError> {
    if message.chars().count() > LONGEST_MESSAGE {
        return Err(LinkError::TooLong);
    }
    let message = percent_decode_str(message).decode_utf8_lossy();
    let mut found = Vec::new();
    let mut codes = 0;
    let mut rest = &*message;
    while !rest.is_empty() {
        let is_in_address = rest.starts_with(LINK_PATH);
        if is_in_address {
            rest = rest[LINK_PATH.len()..].trim_start_matches(is_separator);
        }
        let mut length = first_word(rest).len();
        if let Some(code) = code_at(rest, is_in_address) {
            codes += usize::from(code.is_surely_a_code());
            if codes > MOST_LINKS {
                return Err(LinkError::TooMany);
            }
            if let Ok(link) = &code.link {
                length = length.max(length_when_wrapped(link, rest));
            }
            found.push(code);
        }
        // A separator is passed alone, since it may begin an address.
        let one_character = rest.chars().next().map_or(0, char::len_utf8);
        rest = &rest[length.max(one_character)..];
    }
    Ok(found)
}

/// Returns `None` if `text` begins with a word that was not meant as a code.
fn code_at(text: &str, is_in_address: bool) -> Option<FoundCode> {
    let word = first_word(text);
    let could_be_code =
        word.len() > SHORTEST_CODE / 2 && word.starts_with(|c: char| c.is_ascii_digit());
    if !is_in_address && !could_be_code {
        return None;
    }
    let link = read_code(text);
    // A code can be all digits, but a number that does not parse was probably not meant as one.
    if link.is_err() && !is_in_address && !word.contains(char::is_alphabetic) {
        return None;
    }
    let looks_whole = word.len() >= SHORTEST_CODE
        && word.starts_with([v1::VERSION, v2::VERSION])
        && word.chars().all(|c| c.is_ascii_hexdigit());
    Some(FoundCode { link, is_in_address, looks_whole })
}

/// How many bytes of `text` the link's code takes, with any line breaks that mail has put in it.
fn length_when_wrapped(link: &Link, text: &str) -> usize {
    let mut digits = text.char_indices().filter(|&(_, c)| !is_separator(c));
    digits.nth(link.to_notation().len() - 1).map_or(0, |(place, _)| place + 1)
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
