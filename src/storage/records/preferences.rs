//! The login and the settings as they are stored.

use serde::{Deserialize, Serialize};

use super::{Record, Spelt};
use crate::accounts::UserName;
use crate::notation::spellings;
use crate::storage::{Login, Pace, Preferences, Theme};

spellings!(Theme { System => "system", Light => "light", Dark => "dark" });
spellings!(Pace { Instant => "instant", Brisk => "brisk", Relaxed => "relaxed" });

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct PreferencesRecord {
    pub(super) login: LoginRecord,
    pub(super) theme: Spelt<Theme>,
    pub(super) sound: bool,
    pub(super) pace: Spelt<Pace>,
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
            theme: Spelt(preferences.theme),
            sound: preferences.has_sound,
            pace: Spelt(preferences.pace),
        }
    }

    fn open(self) -> Option<Preferences> {
        Some(Preferences {
            login: match self.login {
                LoginRecord::LoggedOut => Login::LoggedOut,
                LoginRecord::Guest => Login::Guest,
                LoginRecord::Member(name) => Login::Member(UserName::parse(&name).ok()?),
            },
            theme: self.theme.0,
            has_sound: self.sound,
            pace: self.pace.0,
        })
    }
}
