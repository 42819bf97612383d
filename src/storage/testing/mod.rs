//! What the tests of storage and of the app share.

mod backend;
mod damage;
mod games;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

pub(crate) use self::backend::{Contents, Fault, TestBackend};
pub(crate) use self::damage::{SPOILERS, mangled};
pub(crate) use self::games::{against_rock, any_game, saved};
use super::TextFile;

/// What one version wrote. `docs/formats.md` says what is in them.
pub(crate) struct Fixtures {
    storage: &'static str,
    pub(crate) backup: &'static str,
    pub(crate) guest_backup: &'static str,
}

impl Fixtures {
    pub(crate) fn storage(&self) -> Contents {
        serde_json::from_str(self.storage).unwrap()
    }
}

/// A guest's browser, with what version 1 did not have.
pub(crate) fn v2_features() -> Contents {
    serde_json::from_str(include_str!("../../../tests/fixtures/v2/features.json")).unwrap()
}

/// The same browser some days later, with what version 2 did not have.
pub(crate) fn v3_features() -> Contents {
    serde_json::from_str(include_str!("../../../tests/fixtures/v3/features.json")).unwrap()
}

/// A guest's browser, with Sonar games, a Sonar puzzle, and rated games both graded and not.
pub(crate) fn v3_sonar() -> Contents {
    serde_json::from_str(include_str!("../../../tests/fixtures/v3/sonar.json")).unwrap()
}

/// A guest's browser, with stars, a mind test, and a try at each kind of mission.
pub(crate) fn v3_voyage() -> Contents {
    serde_json::from_str(include_str!("../../../tests/fixtures/v3/voyage.json")).unwrap()
}

/// A guest's browser, with a link to send, a rematch in pass and play, and a wary Admiral.
pub(crate) fn v3_together() -> Contents {
    serde_json::from_str(include_str!("../../../tests/fixtures/v3/together.json")).unwrap()
}

macro_rules! fixtures {
    ($folder:literal) => {
        Fixtures {
            storage: include_str!(concat!("../../../tests/fixtures/", $folder, "/storage.json")),
            backup: include_str!(concat!("../../../tests/fixtures/", $folder, "/backup.json")),
            guest_backup: include_str!(concat!(
                "../../../tests/fixtures/",
                $folder,
                "/guest-backup.json"
            )),
        }
    };
}

pub(crate) const V1: Fixtures = fixtures!("v1");
pub(crate) const V2: Fixtures = fixtures!("v2");
pub(crate) const V3: Fixtures = fixtures!("v3");

/// Decodes a file as a browser does when it has no UTF-16 byte-order mark.
pub(crate) fn text_file(bytes: impl AsRef<[u8]>) -> TextFile {
    let bytes = bytes.as_ref();
    TextFile { text: String::from_utf8_lossy(bytes).into(), bytes: bytes.len() as u64 }
}

fn pick<T: Copy>(all: &[T], rng: &mut StdRng) -> T {
    *all.choose(rng).unwrap()
}
