//! What the tests of storage and of the app share.

mod backend;
mod damage;
mod games;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

pub(crate) use self::backend::{Contents, Fault, TestBackend};
pub(crate) use self::damage::{SPOILERS, mangled};
pub(crate) use self::games::{against_rock, any_game, saved};

/// What version 1 wrote. `docs/formats.md` says what is in them.
pub(crate) mod v1 {
    pub(crate) const BACKUP: &str = include_str!("../../../tests/fixtures/v1/backup.json");
    pub(crate) const GUEST_BACKUP: &str =
        include_str!("../../../tests/fixtures/v1/guest-backup.json");

    pub(crate) fn storage() -> super::Contents {
        serde_json::from_str(include_str!("../../../tests/fixtures/v1/storage.json")).unwrap()
    }
}

fn pick<T: Copy>(all: &[T], rng: &mut StdRng) -> T {
    *all.choose(rng).unwrap()
}
