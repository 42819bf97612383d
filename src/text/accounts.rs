//! The words for what is wrong with a name, a date or a password.

use super::{Wording, list, t};
use crate::accounts::{
    BirthDateError, HashError, NameError, Password, PasswordError, PasswordRule,
};

impl Wording for NameError {
    fn words(&self) -> String {
        match *self {
            Self::Empty => t!("name-empty"),
            Self::Length(length) => t!("name-length", length = length),
            Self::Control => t!("name-control"),
        }
    }
}

impl Wording for BirthDateError {
    fn words(&self) -> String {
        match self {
            Self::NotADate => t!("birth-date-invalid"),
            Self::TooEarly => t!("birth-date-early"),
            Self::Future => t!("birth-date-future"),
        }
    }
}

impl Wording for PasswordRule {
    fn words(&self) -> String {
        match self {
            Self::Length => t!("rule-length"),
            Self::UpperCase => t!("rule-upper-case"),
            Self::LowerCase => t!("rule-lower-case"),
            Self::Digit => t!("rule-digit"),
            Self::Symbol => t!("rule-symbol"),
            Self::NotTheName => t!("rule-not-the-name"),
        }
    }
}

impl Wording for PasswordError {
    fn words(&self) -> String {
        match self {
            Self::TooLong(length) => {
                t!("password-too-long", most = Password::MAX_LENGTH, length = *length)
            }
            Self::Unmet(rules) => t!("password-unmet", faults = list(rules.iter().map(unmet_rule))),
        }
    }
}

/// Gives a phrase for the message `password-unmet`, such as `has no digit`.
fn unmet_rule(rule: &PasswordRule) -> String {
    match rule {
        PasswordRule::Length => t!("password-fault-length"),
        PasswordRule::UpperCase => t!("password-fault-upper-case"),
        PasswordRule::LowerCase => t!("password-fault-lower-case"),
        PasswordRule::Digit => t!("password-fault-digit"),
        PasswordRule::Symbol => t!("password-fault-symbol"),
        PasswordRule::NotTheName => t!("password-fault-name"),
    }
}

impl Wording for HashError {
    fn words(&self) -> String {
        match self {
            Self::Malformed => t!("backup-account-hash"),
            Self::TooCostly => t!("backup-account-cost"),
            Self::OutOfMemory => t!("out-of-memory"),
        }
    }
}
