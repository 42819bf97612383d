//! The stored form of everything, in types of its own, so that no refactoring changes it.
//!
//! Once released, a record is frozen. To change one, raise `VERSION`, keep the old type to read
//! from, and add a folder of fixtures under `tests/fixtures/`.

mod account;
mod battleship;
mod game;
mod preferences;
mod profile;
mod rps;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(super) use self::account::AccountRecord;
pub(super) use self::game::GameRecord;
pub(super) use self::preferences::PreferencesRecord;
pub(super) use self::profile::ProfileRecord;

pub(super) const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Unreadable {
    #[error("is damaged")]
    Damaged,
    #[error("was saved by a newer version of Second Guess")]
    Newer,
}

impl Unreadable {
    pub(crate) fn remedy(self) -> &'static str {
        match self {
            Self::Damaged => "If you have a backup, import it.",
            Self::Newer => "Update, then try again.",
        }
    }
}

/// Read first and alone, since the rest of a newer record may have any shape.
#[derive(Deserialize)]
pub(super) struct Header {
    pub(super) format: Option<String>,
    version: u32,
}

impl Header {
    pub(super) fn check(&self) -> Result<(), Unreadable> {
        match self.version {
            VERSION => Ok(()),
            0 => Err(Unreadable::Damaged),
            _ => Err(Unreadable::Newer),
        }
    }
}

fn decode<Record: DeserializeOwned, T>(
    text: &str,
    open: fn(Record) -> Option<T>,
) -> Result<T, Unreadable> {
    serde_json::from_str::<Header>(text).map_err(|_| Unreadable::Damaged)?.check()?;
    serde_json::from_str(text).ok().and_then(open).ok_or(Unreadable::Damaged)
}

fn encode(record: &impl Serialize) -> String {
    // It fails only for maps whose keys are not text, and no record has one.
    serde_json::to_string(record).unwrap_or_default()
}

/// The one of `all` that is stored under this id.
fn by_id<T: Copy>(all: &[T], id_of: fn(T) -> &'static str, id: &str) -> Option<T> {
    all.iter().copied().find(|&item| id_of(item) == id)
}
