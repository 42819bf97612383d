//! The login and the settings as they are stored.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Record;
use crate::accounts::UserName;
use crate::storage::{Login, Pace, Preferences, Switches, Theme};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct PreferencesRecord {
    pub(super) login: LoginRecord,
    pub(super) theme: Theme,
    pub(super) sound: bool,
    pub(super) pace: Pace,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) no_voices: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) no_letter_keys: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) language: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LoginRecord {
    LoggedOut,
    Guest,
    Member(String),
}

impl Record for PreferencesRecord {
    type Value = Preferences;

    fn of(preferences: &Preferences) -> Self {
        Self {
            login: match &preferences.login {
                Login::LoggedOut => LoginRecord::LoggedOut,
                Login::Guest => LoginRecord::Guest,
                Login::Member(name) => LoginRecord::Member(name.to_string()),
            },
            language: preferences.language.clone(),
            theme: preferences.theme,
            sound: preferences.switches.sound,
            no_voices: !preferences.switches.voices,
            no_letter_keys: !preferences.switches.letter_keys,
            pace: preferences.pace,
        }
    }

    fn open(self) -> Option<Preferences> {
        Some(Preferences {
            login: match self.login {
                LoginRecord::LoggedOut => Login::LoggedOut,
                LoginRecord::Guest => Login::Guest,
                LoginRecord::Member(name) => Login::Member(UserName::parse(&name).ok()?),
            },
            language: self.language,
            theme: self.theme,
            switches: Switches {
                sound: self.sound,
                voices: !self.no_voices,
                letter_keys: !self.no_letter_keys,
            },
            pace: self.pace,
        })
    }
}
