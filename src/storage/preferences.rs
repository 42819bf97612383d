//! The login and the settings. They belong to the browser, and all its players share them.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::records::{self, PreferencesRecord};
use super::{Store, Unreadable};
use crate::accounts::UserName;

pub(super) const KEY: &str = "preferences";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub(crate) login: Login,
    /// The tag of the chosen language. With none, or an unknown one, the browser's is used.
    pub(crate) language: Option<String>,
    pub(crate) theme: Theme,
    pub(crate) switches: Switches,
    pub(crate) pace: Pace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Switches {
    /// This switch turns on vibration too.
    pub(crate) sound: bool,
    pub(crate) voices: bool,
    pub(crate) letter_keys: bool,
}

impl Default for Switches {
    fn default() -> Self {
        Self { sound: false, voices: true, letter_keys: true }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Login {
    #[default]
    LoggedOut,
    Guest,
    Member(UserName),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// How long the computer pauses before it fires back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Pace {
    Instant,
    #[default]
    Brisk,
    Relaxed,
}

impl Pace {
    pub(crate) fn milliseconds(self) -> u32 {
        match self {
            Self::Instant => 0,
            Self::Brisk => 450,
            Self::Relaxed => 1200,
        }
    }
}

impl Store {
    pub(crate) fn preferences(&self) -> Result<Preferences, Unreadable> {
        self.find(KEY, &records::read::<PreferencesRecord>).record.map(Option::unwrap_or_default)
    }

    pub(crate) fn save_preferences(&mut self, preferences: &Preferences) {
        let key = self.find(KEY, &records::read::<PreferencesRecord>).key;
        self.write(&key, records::write::<PreferencesRecord>(preferences));
    }
}
