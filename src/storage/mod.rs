//! Everything that is saved in localStorage. `docs/formats.md` describes what is written.

mod accounts;
mod backend;
mod backup;
mod contacts;
mod copies;
mod counter;
mod game_id;
mod ladder;
mod library;
mod merge;
mod opponent_memory;
mod ownerless;
mod preferences;
mod profile;
mod puzzle_progress;
mod rated_games;
mod recent;
mod records;
mod saved_game;
mod snapshot;
mod store;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod win_record;

pub(crate) use backend::{Full, MemoryBackend, StorageBackend};
pub(crate) use backup::{Backup, BackupError, TextFile};
pub(crate) use contacts::Contacts;
pub(crate) use counter::Fingerprint;
pub(crate) use game_id::GameId;
pub(crate) use ladder::Ladder;
pub(crate) use library::Belongings;
pub(crate) use merge::{MergeError, Merged};
pub(crate) use opponent_memory::{Learner, OpponentMemory};
pub(crate) use preferences::{Login, Pace, Preferences, Switches, Theme};
pub(crate) use profile::{Choices, Owner, Profile};
pub(crate) use puzzle_progress::PuzzleProgress;
pub(crate) use rated_games::{RATED_GAMES_KEPT, RatedGame, RatedGames, RatedShots};
pub(crate) use records::{AccountFault, Unreadable};
pub(crate) use saved_game::{Game, GameKind, SavedGame};
pub(crate) use snapshot::Snapshot;
pub(crate) use store::{Store, concerns_us};
pub(crate) use win_record::WinRecord;
