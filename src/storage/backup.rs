//! A backup: one JSON file with a player's account, profile and games.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::records::{self, AccountRecord, GameRecord, Header, ProfileRecord, VERSION};
use super::{AccountFault, Owner, Profile, SavedGame, Unreadable};
use crate::accounts::Account;

const FORMAT: &str = "second-guess-backup";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backup {
    /// A guest's backup has no account.
    pub(crate) account: Option<Account>,
    /// A backup from version 1 has no profile.
    pub(crate) profile: Option<Profile>,
    pub(crate) games: Vec<SavedGame>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BackupError {
    /// The browser could not read the file.
    CouldNotRead,
    TooLarge,
    Empty,
    /// The file is not a backup of this app.
    NotABackup,
    /// The file is truncated.
    Cut,
    Newer,
    Syntax {
        line: usize,
    },
    Encoding,
    Account(AccountFault),
    Profile,
    Game {
        number: usize,
    },
}

/// A file as the browser has decoded it.
#[derive(Clone)]
pub(crate) struct TextFile {
    pub(crate) text: String,
    pub(crate) bytes: u64,
}

impl TextFile {
    /// Whether decoding failed. The browser replaces invalid bytes with U+FFFD, which changes the
    /// length. The length is compared too, because a user name can contain a real U+FFFD.
    fn is_garbled(&self) -> bool {
        self.text.contains(char::REPLACEMENT_CHARACTER) && self.text.len() as u64 != self.bytes
    }
}

/// The file's outer object. Each record is left as text, to be read as a stored one is.
#[derive(Deserialize)]
struct BackupRecord<'a> {
    // Required though it may be null: a misspelt key must not give an account's games to the guest.
    #[serde(borrow, deserialize_with = "Option::deserialize")]
    account: Option<&'a RawValue>,
    profile: Option<&'a RawValue>,
    games: Vec<&'a RawValue>,
}

impl Backup {
    pub(crate) const MAX_BYTES: u64 = 20_000_000;

    pub(crate) fn owner(&self) -> Owner {
        self.account.as_ref().map_or(Owner::Guest, |account| Owner::Member(account.id))
    }

    /// The file holds the records as they are stored, one to a line.
    pub(crate) fn to_notation(&self) -> String {
        let account = self.account.as_ref().map_or("null".into(), records::write::<AccountRecord>);
        let profile = self.profile.as_ref().map_or("null".into(), records::write::<ProfileRecord>);
        let games: Vec<String> = self.games.iter().map(records::write::<GameRecord>).collect();
        format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \
             \"account\": {account},\n  \"profile\": {profile},\n  \
             \"games\": [\n    {}\n  ]\n}}\n",
            games.join(",\n    ")
        )
    }

    pub(crate) fn read(file: &TextFile) -> Result<Self, BackupError> {
        let text = file.text.trim_start_matches('\u{feff}').trim();
        let explain = |error| explain(text, &error);
        let header: Header = serde_json::from_str(text).map_err(explain)?;
        if header.format.as_deref() != Some(FORMAT) {
            return Err(BackupError::NotABackup);
        }
        header.version().map_err(|cause| newer_or(cause, BackupError::NotABackup))?;
        if file.is_garbled() {
            return Err(BackupError::Encoding);
        }
        serde_json::from_str::<BackupRecord>(text).map_err(explain)?.open()
    }
}

/// Reports `Newer` if a newer version wrote this part of the file, and otherwise `if_damaged`.
fn newer_or(cause: Unreadable, if_damaged: BackupError) -> BackupError {
    match cause {
        Unreadable::Newer => BackupError::Newer,
        Unreadable::Damaged => if_damaged,
    }
}

fn explain(text: &str, error: &serde_json::Error) -> BackupError {
    if text.is_empty() {
        BackupError::Empty
    } else if error.is_eof() && text.starts_with('{') {
        BackupError::Cut
    } else if text.contains(FORMAT) {
        BackupError::Syntax { line: error.line() }
    } else if text.replace('\0', "").contains(FORMAT) {
        // UTF-16 with no byte-order mark reads as every other character a zero.
        BackupError::Encoding
    } else {
        BackupError::NotABackup
    }
}

impl BackupRecord<'_> {
    fn open(self) -> Result<Backup, BackupError> {
        let account = |text: &RawValue| {
            let record: AccountRecord = records::parse(text.get())
                .map_err(|cause| newer_or(cause, BackupError::Account(AccountFault::Shape)))?;
            record.check().map_err(BackupError::Account)
        };
        let profile = |text: &RawValue| {
            records::read::<ProfileRecord>(text.get())
                .map_err(|cause| newer_or(cause, BackupError::Profile))
        };
        let game = |(number, text): (usize, &RawValue)| {
            records::read::<GameRecord>(text.get())
                .map_err(|cause| newer_or(cause, BackupError::Game { number }))
        };
        Ok(Backup {
            account: self.account.map(account).transpose()?,
            profile: self.profile.map(profile).transpose()?,
            games: (1..).zip(self.games).map(game).collect::<Result<_, _>>()?,
        })
    }
}
