//! Checks a user name, and says when two names count as the same.

use std::fmt;
use std::ops::RangeInclusive;

use super::unicode::{fold_case, is_blank, is_visible, nfc};

const LENGTHS: RangeInclusive<usize> = 2..=32;

/// A name is shown as it was typed, and compared by its `key`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UserName(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NameError {
    Empty,
    Length(usize),
    Control,
}

impl UserName {
    pub(crate) fn parse(typed: &str) -> Result<Self, NameError> {
        let name = nfc(typed.trim());
        let length = name.chars().count();
        if name.chars().any(char::is_control) {
            Err(NameError::Control)
        } else if !name.chars().any(is_visible) {
            Err(NameError::Empty)
        } else if !LENGTHS.contains(&length) {
            Err(NameError::Length(length))
        } else {
            Ok(Self(name))
        }
    }

    /// Parses a name that may be left out.
    pub(crate) fn parse_if_given(typed: &str) -> Result<Option<Self>, NameError> {
        match Self::parse(typed) {
            Err(NameError::Empty) => Ok(None),
            parsed => parsed.map(Some),
        }
    }

    /// The key is the same for every spelling that differs only in letter case.
    pub(crate) fn key(&self) -> String {
        fold_case(&self.0)
    }

    /// Whether the two differ only in letter case, spacing and invisible characters.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        self.visible_key() == other.visible_key()
    }

    /// A new account must not look like the guest. An older one that has such a name keeps it.
    pub(crate) fn is_reserved(&self) -> bool {
        self.visible_key() == "guest"
    }

    fn visible_key(&self) -> String {
        fold_case(&self.0.replace(is_blank, ""))
    }
}

impl fmt::Display for UserName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_trimmed_and_shown_as_typed() {
        assert_eq!(UserName::parse("  Mira K \n").unwrap().to_string(), "Mira K");
    }

    #[test]
    fn a_name_has_2_to_32_characters_however_many_bytes() {
        assert_eq!(UserName::parse("李"), Err(NameError::Length(1)));
        assert_eq!(UserName::parse("e\u{301}"), Err(NameError::Length(1)));
        assert!(UserName::parse("李明").is_ok());
        assert!(UserName::parse(&"李".repeat(32)).is_ok());
        assert_eq!(UserName::parse(&"a".repeat(33)), Err(NameError::Length(33)));
    }

    #[test]
    fn blank_names_and_control_characters_are_refused() {
        assert_eq!(UserName::parse("   "), Err(NameError::Empty));
        assert_eq!(UserName::parse("\u{200b}\u{200b}"), Err(NameError::Empty));
        assert_eq!(UserName::parse("mi\tra"), Err(NameError::Control));
    }

    #[test]
    fn names_look_alike_if_they_differ_only_in_what_cannot_be_seen() {
        let name = |name| UserName::parse(name).unwrap();
        let blanks =
            ["", "  ", "\u{a0}", " \u{200b}", "\u{ad}", "\u{202e}", "\u{fe0f}", "\u{3164}"];
        for blank in blanks {
            assert!(
                name("Ann Lee").looks_like(&UserName::parse(&format!("ann{blank}LEE")).unwrap())
            );
        }
        for (one, other) in [("Ann Lee", "Ann-Lee"), ("rené", "rene"), ("कुल", "कल")] {
            assert!(!name(one).looks_like(&name(other)), "{one}");
        }
        assert!(name("G uest\u{200d}").is_reserved() && !name("Guests").is_reserved());
    }

    #[test]
    fn spellings_that_differ_in_case_or_composition_share_a_key() {
        let key = |name| UserName::parse(name).unwrap().key();
        let same =
            [("MIRA", "mira"), ("Rene\u{301}", "RENÉ"), ("STRAẞE", "strasse"), ("ΟΔΟΣ", "οδος")];
        for (one, other) in same {
            assert_eq!(key(one), key(other));
        }
        assert_ne!(key("rené"), key("rene"));
    }
}
