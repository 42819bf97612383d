//! The records of version 1, and their conversion to the current ones. Nothing else knows of them.

mod captions;
mod game;
mod profile;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use strum::VariantArray;

use super::preferences::LoginRecord;
use super::{AccountRecord, PreferencesRecord};
use crate::rps::rules::MatchLength;
use crate::storage::{Pace, Theme};

pub(in crate::storage) trait FromV1: Sized {
    type V1: DeserializeOwned;

    /// `None` if version 1 could not have written it.
    fn from_v1(old: Self::V1) -> Option<Self>;
}

impl FromV1 for AccountRecord {
    type V1 = Self;

    fn from_v1(old: Self) -> Option<Self> {
        Some(old)
    }
}

#[derive(Deserialize)]
pub(in crate::storage) struct PreferencesV1 {
    logged_in: Option<String>,
    guest: bool,
    theme: Theme,
    sound: bool,
    pace: Pace,
}

impl FromV1 for PreferencesRecord {
    type V1 = PreferencesV1;

    fn from_v1(old: PreferencesV1) -> Option<Self> {
        let login = match old.logged_in {
            Some(name) => LoginRecord::Member(name),
            None if old.guest => LoginRecord::Guest,
            None => LoginRecord::LoggedOut,
        };
        Some(Self {
            login,
            theme: old.theme,
            sound: old.sound,
            pace: old.pace,
            no_voices: false,
            no_letter_keys: false,
            language: None,
        })
    }
}

/// Version 1 stored the wins that end a match, or 0 for one that ran until the player quit.
fn match_length(first_to: usize) -> Option<MatchLength> {
    MatchLength::VARIANTS.iter().copied().find(|length| length.wins().unwrap_or(0) == first_to)
}
