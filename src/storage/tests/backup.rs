//! The backup file: the forms in which it is read, and the causes for which it is refused.

use proptest::prelude::*;

use crate::storage::testing::{TestBackend, V1, V2, V3, mangled, text_file};
use crate::storage::{Backup, BackupError};
use crate::testing::{rng, seeded};
use crate::text::Wording;

const BACKUP: &str = V3.backup;

fn read(file: impl AsRef<[u8]>) -> Result<Backup, BackupError> {
    Backup::read(&text_file(file))
}

fn refusal(file: impl AsRef<[u8]>) -> Option<BackupError> {
    read(file).err()
}

/// The text with and without a byte-order mark. UTF-16 is left to the browser tests, since the
/// browser decodes it.
fn encodings(text: &str) -> [Vec<u8>; 2] {
    [text.into(), format!("\u{feff}{text}").into()]
}

#[test]
fn a_backup_of_every_version_is_written_as_in_the_current_fixtures() {
    for (old, current) in [(V2.backup, V3.backup), (V2.guest_backup, V3.guest_backup)] {
        assert_eq!(read(old).unwrap().to_notation(), current);
    }
    for (old, current) in [(V1.backup, V3.backup), (V1.guest_backup, V3.guest_backup)] {
        let old = read(old).unwrap();
        let backup = read(current).unwrap();
        assert_eq!(backup.to_notation(), current);
        assert_eq!((&old.profile, backup.profile.is_some()), (&None, true));
        assert_eq!(Backup { profile: backup.profile, ..old }.to_notation(), current);
    }
    let empty = Backup { account: None, profile: None, games: Vec::new() };
    assert_eq!(read(empty.to_notation()), Ok(empty));
}

#[test]
fn a_file_that_was_indented_anew_or_saved_by_windows_reads_the_same() {
    let file = BACKUP.replace("Mira", "Míra 🌊");
    let sorted: serde_json::Value = serde_json::from_str(&file).unwrap();
    let escaped = file.replace('🌊', "\\ud83c\\udf0a").replace('/', "\\/");
    let expected = read(&file).unwrap();
    for text in [format!("{sorted:#}"), sorted.to_string(), file.replace('\n', "\r\n"), escaped] {
        for bytes in encodings(&text) {
            assert_eq!(read(bytes).as_ref(), Ok(&expected));
        }
    }
}

#[test]
fn a_file_cut_anywhere_is_said_to_be_cut() {
    let file = r#"{"format":"second-guess-backup","version":1,"games":[],"🌊é":0,"account":null}"#;
    for bytes in encodings(file) {
        assert_eq!(refusal(&bytes), None);
        for length in 4..bytes.len() {
            assert_eq!(refusal(&bytes[..length]), Some(BackupError::Cut), "{length}");
        }
    }
    assert_eq!(refusal(&BACKUP.as_bytes()[..BACKUP.len() / 2]), Some(BackupError::Cut));
}

#[test]
fn another_kind_of_file_is_said_to_be_no_backup() {
    let files: [&[u8]; 8] = [
        b"name,score\nmira,3\n",
        b"[1, 2",
        b"{}",
        b"{\\rtf1 A letter}",
        br#"{"version":1,"account":null,"games":[]}"#,
        br#"{"format":"other","version":2}"#,
        br#"{"format":"second-guess-backup","version":0}"#,
        b"\x89PNG\r\n\x1a\n\0\0",
    ];
    for file in files {
        assert_eq!(refusal(file), Some(BackupError::NotABackup));
    }
    assert_eq!(refusal("\u{feff} \r\n"), Some(BackupError::Empty));
}

#[test]
fn a_newer_file_is_said_to_be_newer_whatever_its_shape() {
    let unheard_of = r#"{"players":{},"format":"second-guess-backup","version":4}"#.to_string();
    let newer_account = BACKUP.replacen("\"version\":3", "\"version\":4", 1);
    let [newer_profile, newer_game] = ["latest", "id"].map(|field| {
        V3.guest_backup.replacen(&format!(":3,\"{field}\""), &format!(":4,\"{field}\""), 1)
    });
    for file in [unheard_of, newer_account, newer_profile, newer_game] {
        assert_eq!(refusal(file), Some(BackupError::Newer));
    }
}

#[test]
fn damage_is_refused_with_its_place() {
    for (from, to, words) in [
        ("\"games\": [", "\"games\" [", "damaged at line 6. If you edited it, undo the change"),
        ("\"memory\"", "\"memories\"", "choices and records in this backup are damaged"),
        ("\"account\"", "\"acount\"", "damaged at line"),
        ("\"Mira\"", "\"M\"", "its name is not valid"),
        ("m=19456", "m=4194304", "beyond the limit of 64 MiB, 8 passes and 4 lanes"),
        ("$argon2id", "$bcrypt", "not an Argon2id hash"),
    ] {
        let message = refusal(BACKUP.replacen(from, to, 1)).unwrap().words();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn text_that_is_not_unicode_is_refused_rather_than_guessed_at() {
    let (before, after) = BACKUP.split_once("ira").unwrap();
    let latin_1 = [before.as_bytes(), b"\xedra", after.as_bytes()].concat();
    let unmarked = |order: fn(u16) -> [u8; 2]| BACKUP.encode_utf16().flat_map(order).collect();
    for file in [latin_1, unmarked(u16::to_le_bytes), unmarked(u16::to_be_bytes)] {
        assert_eq!(refusal(file), Some(BackupError::Encoding));
    }
    assert_eq!(refusal(BACKUP.replace("Mira", "M\u{fffd}ra")), None, "a name can hold U+FFFD");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_mangled_file_is_refused_or_imports_once(seed: u64) {
        if let Ok(backup) = read(mangled([V1, V2, V3][seed as usize % 3].backup, &mut rng(seed))) {
            let mut store = TestBackend::default().store();
            prop_assert_eq!(store.import(&backup).unwrap().games, backup.games.len());
            prop_assert_eq!(store.import(&backup), Ok(Default::default()));
            prop_assert_eq!(store.library(backup.owner()).unreadable, 0);
        }
    }

    #[test]
    fn no_bytes_panic(bytes: Vec<u8>) {
        prop_assert!(read(&bytes).is_err());
    }
}
