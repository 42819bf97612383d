//! The login and the settings as they are stored.

use serde::{Deserialize, Serialize};

use super::{Unreadable, VERSION, by_id, decode, encode};
use crate::accounts::UserName;
use crate::storage::{Pace, Preferences, Session, Theme};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct PreferencesRecord {
    version: u32,
    logged_in: Option<String>,
    guest: bool,
    theme: String,
    sound: bool,
    pace: String,
}

impl PreferencesRecord {
    pub(in crate::storage) fn write(preferences: &Preferences) -> String {
        encode(&Self {
            version: VERSION,
            logged_in: match &preferences.session {
                Session::Member(name) => Some(name.to_string()),
                Session::Guest | Session::LoggedOut => None,
            },
            guest: preferences.session == Session::Guest,
            theme: preferences.theme.id().into(),
            sound: preferences.has_sound,
            pace: preferences.pace.id().into(),
        })
    }

    pub(in crate::storage) fn read(text: &str) -> Result<Preferences, Unreadable> {
        decode(text, Self::open)
    }

    fn open(self) -> Option<Preferences> {
        Some(Preferences {
            session: match self.logged_in {
                Some(name) => Session::Member(UserName::parse(&name).ok()?),
                None if self.guest => Session::Guest,
                None => Session::LoggedOut,
            },
            theme: by_id(&Theme::ALL, Theme::id, &self.theme)?,
            has_sound: self.sound,
            pace: by_id(&Pace::ALL, Pace::id, &self.pace)?,
        })
    }
}
