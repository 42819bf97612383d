//! The records of version 2, and their conversion to the current ones.

mod game;
mod profile;

use serde::de::DeserializeOwned;

pub(super) use self::profile::ProfileV2;
use super::{AccountRecord, PreferencesRecord};
use crate::battleship::rules::Rules;
use crate::notation::read_fleet;

pub(in crate::storage) trait FromV2: Sized {
    type V2: DeserializeOwned;

    /// `None` if version 2 could not have written it.
    fn from_v2(old: Self::V2) -> Option<Self>;
}

impl FromV2 for AccountRecord {
    type V2 = Self;

    fn from_v2(old: Self) -> Option<Self> {
        Some(old)
    }
}

impl FromV2 for PreferencesRecord {
    type V2 = Self;

    fn from_v2(old: Self) -> Option<Self> {
        Some(old)
    }
}

/// Version 2 stored no rules beside a fleet. It had two sets, and each had ships of its own.
fn rules_of(fleet: &str) -> Option<Rules> {
    let fits = |&rules: &Rules| read_fleet(rules, fleet).is_some();
    [Rules::Plus, Rules::Classic].into_iter().find(fits)
}
