//! Everything that outlives the tab. `docs/formats.md` describes what is written.

mod accounts;
mod backend;
mod backup;
mod game;
mod games;
mod merge;
mod preferences;
mod profile;
mod records;
mod store;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use backend::{Full, MemoryBackend, StorageBackend};
pub(crate) use backup::{Backup, BackupError};
pub(crate) use game::{Game, GameId, SavedGame, Slot};
pub(crate) use merge::Merged;
pub(crate) use preferences::{Pace, Preferences, Session, Theme};
pub(crate) use profile::{Choices, Owner, Profile};
pub(crate) use records::Unreadable;
pub(crate) use store::{Store, concerns_us};
