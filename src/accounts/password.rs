//! The six password rules.

use strum::VariantArray;

use super::UserName;
use super::unicode::{fold_case, is_symbol, nfc};

const MIN_LENGTH: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum PasswordRule {
    Length,
    UpperCase,
    LowerCase,
    Digit,
    Symbol,
    NotTheName,
}

impl PasswordRule {
    /// The password and the name may be half typed, so that the form can tick rules off as they are
    /// met.
    pub(crate) fn is_met(self, password: &str, name: &str) -> bool {
        let password = nfc(password);
        let mut chars = password.chars();
        match self {
            Self::Length => chars.count() >= MIN_LENGTH,
            Self::UpperCase => chars.any(char::is_uppercase),
            Self::LowerCase => chars.any(char::is_lowercase),
            Self::Digit => chars.any(char::is_numeric),
            Self::Symbol => chars.any(is_symbol),
            Self::NotTheName => {
                let name = fold_case(name.trim());
                let has_name = !name.is_empty() && fold_case(&password).contains(&name);
                !password.is_empty() && !has_name
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PasswordError {
    TooLong(usize),
    Unmet(Vec<PasswordRule>),
}

/// A password that meets every rule. It is not `Debug`, so that it cannot reach a log.
#[derive(PartialEq, Eq)]
pub(crate) struct Password(String);

impl Password {
    pub(crate) const MAX_LENGTH: usize = 256;

    pub(crate) fn parse(typed: &str, name: &UserName) -> Result<Self, PasswordError> {
        let length = nfc(typed).chars().count();
        if length > Self::MAX_LENGTH {
            return Err(PasswordError::TooLong(length));
        }
        let name = name.to_string();
        let mut unmet = PasswordRule::VARIANTS.to_vec();
        unmet.retain(|rule| !rule.is_met(typed, &name));
        if typed.is_empty() {
            // An empty password leaves this rule unticked in the form, but is not reported as
            // breaking it.
            unmet.retain(|&rule| rule != PasswordRule::NotTheName);
        }
        if unmet.is_empty() { Ok(Self(typed.into())) } else { Err(PasswordError::Unmet(unmet)) }
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::PasswordRule::*;
    use super::*;
    use crate::text::Wording;

    fn refusal(name: &str, password: &str) -> Option<PasswordError> {
        Password::parse(password, &UserName::parse(name).unwrap()).err()
    }

    #[test]
    fn each_rule_is_needed_and_together_they_are_enough() {
        let cases: [(&str, &str, &[PasswordRule]); 17] = [
            ("mira", "Harbour#42", &[]),
            ("mira", "Harb#42xy", &[]),
            ("mira", "Harb#42x", &[Length]),
            ("mira", "Harbour 42", &[Symbol]),
            ("mira", "AdMIRAl#42", &[NotTheName]),
            ("mira", "harbour", &[Length, UpperCase, Digit, Symbol]),
            ("李明", "Överraskning¿7", &[]),
            ("mira", "harbour#42", &[UpperCase]),
            ("mira", "HARBOUR#42", &[LowerCase]),
            ("mira", "Harbour#xy", &[Digit]),
            ("mira", "", &[Length, UpperCase, LowerCase, Digit, Symbol]),
            ("mira", "Пароль٤٢\"", &[]),
            ("mira", " Harb#42x", &[]),
            ("mira", "Ha\u{301}rb#42x", &[Length]),
            ("mira", "Harbour\u{200b}\u{a0}q\u{301}42", &[Symbol]),
            ("mira", "Harbour⚓42", &[]),
            ("René", "xRENE\u{301}#42xy", &[NotTheName]),
        ];
        for (name, password, unmet) in cases {
            let expected = (!unmet.is_empty()).then(|| PasswordError::Unmet(unmet.to_vec()));
            assert_eq!(refusal(name, password), expected, "{password}");
        }
    }

    #[test]
    fn a_refusal_names_every_unmet_rule() {
        assert_eq!(
            refusal("mira", "harbour").unwrap().words(),
            "The password is too short (it must be longer than 8 characters), has no upper-case \
             letter, has no digit and has no punctuation symbol."
        );
    }

    #[test]
    fn a_password_may_have_256_characters_and_no_more() {
        assert_eq!(refusal("mira", &format!("A#4{}", "é".repeat(253))), None);
        let long = format!("A#4{}", "é".repeat(254));
        assert_eq!(refusal("mira", &long), Some(PasswordError::TooLong(257)));
    }

    #[test]
    fn the_name_rule_ticks_before_a_name_is_typed_but_not_before_a_password() {
        assert!(NotTheName.is_met("x", " "));
        assert!(!NotTheName.is_met("", "mira"));
    }
}
