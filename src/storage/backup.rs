//! One JSON file that holds an account and its games.

use serde::Deserialize;

use super::records::{AccountRecord, GameRecord, Header, VERSION};
use super::{Owner, SavedGame, Unreadable};
use crate::accounts::Account;

const FORMAT: &str = "second-guess-backup";

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Backup {
    /// A guest has none.
    pub(crate) account: Option<Account>,
    pub(crate) games: Vec<SavedGame>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BackupError {
    #[error("The browser could not read this file. Choose it again.")]
    Unread,
    #[error("This file is over 20 MB, which is larger than any backup.")]
    TooLarge,
    #[error("This file is empty.")]
    Empty,
    #[error("This file is not a Second Guess backup. Choose the file that Export backup made.")]
    Foreign,
    #[error("This backup is cut short. Copy or export it again.")]
    Cut,
    #[error("This backup was made by a newer version of Second Guess. Update, then try again.")]
    Newer,
    #[error("This backup is damaged at line {0}.")]
    Syntax(usize),
    #[error("This backup’s text is damaged. Save it as UTF-8, or export it again.")]
    Encoding,
    #[error("The account in this backup is damaged: {0}.")]
    Account(String),
    #[error("Game number {0} in this backup is damaged: it could not have been played.")]
    Game(usize),
}

#[derive(Deserialize)]
struct BackupRecord {
    // Required though it may be null: a misspelt key must not give an account's games to the guest.
    #[serde(deserialize_with = "Option::deserialize")]
    account: Option<AccountRecord>,
    games: Vec<GameRecord>,
}

impl Backup {
    pub(crate) const MAX_BYTES: usize = 20_000_000;

    pub(crate) fn owner(&self) -> Owner {
        self.account.as_ref().map_or(Owner::Guest, |account| Owner::Member(account.id))
    }

    /// The records as they are stored, one to a line.
    pub(crate) fn write(&self) -> String {
        let account = self.account.as_ref().map_or("null".into(), AccountRecord::write);
        let games: Vec<String> = self.games.iter().map(GameRecord::write).collect();
        format!(
            "{{\n  \"format\": \"{FORMAT}\",\n  \"version\": {VERSION},\n  \
             \"account\": {account},\n  \"games\": [\n    {}\n  ]\n}}\n",
            games.join(",\n    ")
        )
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, BackupError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(BackupError::TooLarge);
        }
        let (text, is_intact) = decode(bytes);
        let text = text.trim_start_matches('\u{feff}').trim();
        let explain = |error: serde_json::Error| match () {
            () if text.is_empty() => BackupError::Empty,
            () if error.is_eof() && text.starts_with('{') => BackupError::Cut,
            () if !text.contains(FORMAT) => BackupError::Foreign,
            () => BackupError::Syntax(error.line()),
        };
        let header: Header = serde_json::from_str(text).map_err(explain)?;
        match header.check() {
            _ if header.format.as_deref() != Some(FORMAT) => return Err(BackupError::Foreign),
            Err(Unreadable::Newer) => return Err(BackupError::Newer),
            Err(Unreadable::Damaged) => return Err(BackupError::Foreign),
            Ok(()) if !is_intact => return Err(BackupError::Encoding),
            Ok(()) => {}
        }
        serde_json::from_str::<BackupRecord>(text).map_err(explain)?.open()
    }
}

impl BackupRecord {
    fn open(self) -> Result<Backup, BackupError> {
        let versions = self.games.iter().map(|game| game.version);
        if versions.chain(self.account.iter().map(|account| account.version)).any(|v| v > VERSION) {
            return Err(BackupError::Newer);
        }
        let account = self.account.map(AccountRecord::open).transpose();
        let open =
            |(index, game): (usize, GameRecord)| game.open().ok_or(BackupError::Game(index + 1));
        Ok(Backup {
            account: account.map_err(BackupError::Account)?,
            games: self.games.into_iter().enumerate().map(open).collect::<Result<_, _>>()?,
        })
    }
}

/// The text, and whether all of it was valid. Windows editors save UTF-16, with or without a
/// byte-order mark; JSON starts with ASCII, so a zero byte gives it away.
fn decode(bytes: &[u8]) -> (String, bool) {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return (String::from_utf8_lossy(bytes).into(), str::from_utf8(bytes).is_ok()),
    };
    let chars = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
    let is_intact = chars.clone().all(|c| c.is_ok());
    (chars.flatten().collect(), is_intact)
}
