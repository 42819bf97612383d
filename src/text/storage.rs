//! The words for the settings, and for whatever could not be read, imported or opened.

use super::{Wording, t};
use crate::app::UnreadableRecord;
use crate::app::pages::missing::MissingPage;
use crate::storage::{AccountFault, BackupError, Belongings, MergeError, Pace, Theme, Unreadable};

/// Names the case of `$cause` in a message about an unreadable record.
pub(super) fn cause_case(cause: Unreadable) -> &'static str {
    match cause {
        Unreadable::Damaged => "damaged",
        Unreadable::Newer => "newer",
    }
}

/// Offers a new account the guest's games or progress.
pub(crate) fn keep_offer(guest: Belongings) -> String {
    match guest.games {
        0 => t!("register-keep-progress"),
        games => t!("register-keep-games", games = games),
    }
}

/// Offers the guest's games or progress to an account that did not take them when it was made.
pub(crate) fn adopt_offer(guest: Belongings) -> String {
    match guest.games {
        0 => t!("adopt-offer-progress"),
        games => t!("adopt-offer", games = games),
    }
}

impl Wording for UnreadableRecord {
    fn words(&self) -> String {
        match *self {
            Self::Preferences(cause) => t!("unreadable-preferences", cause = cause_case(cause)),
            Self::Profile(cause) => t!("unreadable-profile", cause = cause_case(cause)),
            Self::Account(cause) => t!("unreadable-login", cause = cause_case(cause)),
        }
    }
}

impl Wording for MissingPage {
    fn words(&self) -> String {
        match *self {
            Self::NoSuchAddress => t!("missing-address"),
            Self::NoSuchGame => t!("missing-game"),
            Self::UnreadableGame(cause) => t!("missing-unreadable", cause = cause_case(cause)),
            Self::FutureDaily(day) => t!("missing-future-daily", day = super::locale::day(day)),
            Self::BadLink(error) => error.words(),
        }
    }
}

impl Wording for BackupError {
    fn words(&self) -> String {
        match *self {
            Self::CouldNotRead => t!("backup-unread"),
            Self::TooLarge => t!("backup-too-large"),
            Self::Empty => t!("backup-empty"),
            Self::NotABackup => t!("backup-foreign"),
            Self::Cut => t!("backup-cut"),
            Self::Newer => t!("backup-newer"),
            Self::Syntax { line } => t!("backup-syntax", line = line),
            Self::Encoding => t!("backup-encoding"),
            Self::Account(AccountFault::Shape) => t!("backup-account-shape"),
            Self::Account(AccountFault::Id) => t!("backup-account-id"),
            Self::Account(AccountFault::Name) => t!("backup-account-name"),
            Self::Account(AccountFault::Hash(error)) => error.words(),
            Self::Profile => t!("backup-profile"),
            Self::Game { number } => t!("backup-game", number = number),
        }
    }
}

impl Wording for MergeError {
    fn words(&self) -> String {
        match self {
            Self::NameTaken(name) => t!("merge-name-taken", name = name.to_string()),
            Self::Renamed => t!("merge-renamed"),
            Self::NewerAccount(name) => t!("merge-newer", name = name.to_string()),
            Self::TooManyCopies(id) => t!("merge-copies", id = id.to_string()),
            Self::Full => t!("merge-full"),
        }
    }
}

impl Wording for Theme {
    fn words(&self) -> String {
        match self {
            Self::System => t!("theme-system"),
            Self::Light => t!("theme-light"),
            Self::Dark => t!("theme-dark"),
        }
    }
}

impl Wording for Pace {
    fn words(&self) -> String {
        match self {
            Self::Instant => t!("pace-instant"),
            Self::Brisk => t!("pace-brisk"),
            Self::Relaxed => t!("pace-relaxed"),
        }
    }
}
