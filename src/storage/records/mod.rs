//! A *record* is the stored JSON form of a value. Records have their own types, so that refactoring
//! the app's types cannot change the format by accident.
//!
//! These are the records of the current version. `v1` and `v2` convert the older ones as they are
//! read. `docs/formats.md` says how a format may change.

mod account;
mod as_text;
mod battleship;
mod counter;
mod game;
mod game_kind;
mod ladder;
mod memory;
mod mission;
mod outline;
mod preferences;
mod profile;
mod puzzles;
mod rated_games;
mod rps;
mod v1;
mod v2;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use self::account::AccountFault;
pub(super) use self::account::AccountRecord;
use self::as_text::AsText;
pub(super) use self::game::GameRecord;
pub(super) use self::outline::GameOutline;
pub(super) use self::preferences::PreferencesRecord;
pub(super) use self::profile::ProfileRecord;
use self::v1::FromV1;
use self::v2::FromV2;

pub(super) const VERSION: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    Newer,
}

/// The stored form of a value that has a key of its own.
pub(super) trait Record: Serialize + DeserializeOwned + FromV1 + FromV2 {
    type Value;

    fn of(value: &Self::Value) -> Self;
    /// Converts the record to its value. Returns `None` if the record is invalid.
    fn open(self) -> Option<Self::Value>;
}

/// The header is read first and alone, since the rest of a newer record may have any shape.
#[derive(Deserialize)]
pub(super) struct Header {
    pub(super) format: Option<String>,
    version: u32,
}

impl Header {
    pub(super) fn version(&self) -> Result<u32, Unreadable> {
        match self.version {
            0 => Err(Unreadable::Damaged),
            known @ 1..=VERSION => Ok(known),
            _ => Err(Unreadable::Newer),
        }
    }
}

/// Gives the record in its current form, whichever version wrote it.
pub(super) fn parse<R: Record>(text: &str) -> Result<R, Unreadable> {
    let header: Header = serde_json::from_str(text).map_err(|_| Unreadable::Damaged)?;
    let record = match header.version()? {
        1 => serde_json::from_str(text).ok().and_then(R::from_v1),
        2 => serde_json::from_str(text).ok().and_then(R::from_v2),
        _ => serde_json::from_str(text).ok(),
    };
    record.ok_or(Unreadable::Damaged)
}

pub(super) fn read<R: Record>(text: &str) -> Result<R::Value, Unreadable> {
    parse::<R>(text)?.open().ok_or(Unreadable::Damaged)
}

pub(super) fn write<R: Record>(value: &R::Value) -> String {
    #[derive(Serialize)]
    struct Versioned<R> {
        version: u32,
        #[serde(flatten)]
        record: R,
    }
    // It fails only for maps whose keys are not text, and no record has one.
    serde_json::to_string(&Versioned { version: VERSION, record: R::of(value) }).unwrap_or_default()
}
