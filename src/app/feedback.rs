//! What the player is told of their last action. These are facts: `text` has the words.

use super::Learner;
use crate::accounts::{BirthDateError, HashError, NameError, PasswordError, UserName};
use crate::battleship::coach::{BoardSummary, Reason};
use crate::battleship::rules::{Cell, PlacementError, PlacingPrompt, Rules, Ship, ShotError};
use crate::goals::Goal;
use crate::notation::{LinkError, PositionError};
use crate::rps::rules::InvalidEntry;
use crate::storage::{BackupError, MergeError, Unreadable};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Feedback {
    pub(crate) refusal: Option<Numbered<Refusal>>,
    pub(crate) notice: Option<Numbered<Notice>>,
    given: u32,
}

/// No two have the same number, so that one that is earned again is announced again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Numbered<T>(pub(crate) u32, pub(crate) T);

impl Feedback {
    pub(super) fn tell(&mut self, notice: Notice) {
        self.given += 1;
        self.notice = Some(Numbered(self.given, notice));
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.given += 1;
        self.refusal = Some(Numbered(self.given, refusal));
    }

    /// Gives back the notice that stood.
    pub(super) fn clear(&mut self) -> Option<Numbered<Notice>> {
        self.refusal = None;
        self.notice.take()
    }

    pub(super) fn restore(&mut self, notice: Option<Numbered<Notice>>) {
        self.notice = notice;
    }
}

/// Something that was done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Unlocked,
    PasswordReset,
    PasswordChanged,
    BirthDateChanged,
    RecoveryCodeRenewed,
    AccountDeleted(UserName),
    Forgotten(Learner),
    Exported {
        games: usize,
        unreadable: usize,
        file_name: String,
    },
    ImportedAccount {
        name: UserName,
        games: usize,
        left_in_file: usize,
        /// An account that was here already, whose name could be taken for this one.
        lookalike: Option<UserName>,
    },
    /// With no name, they are the guest's.
    ImportedGames {
        name: Option<UserName>,
        games: usize,
        left_in_file: usize,
        has_progress: bool,
    },
    Pruned {
        games: usize,
    },
    OwnerlessDeleted {
        games: usize,
    },
    Adopted {
        games: usize,
    },
    FinishThisGameFirst,
    /// Its record was damaged.
    BegunAgain,
    Earned(Vec<Goal>),
    OwnChallenge,
    Removed,
    Placed {
        rules: Rules,
        laid: Vec<Ship>,
        has_picked_up: bool,
        prompt: PlacingPrompt,
    },
    Hint {
        rules: Rules,
        aim: Cell,
        chance: u8,
        reason: Option<Reason>,
    },
    BoardSummary(BoardSummary),
    Copied,
    NotCopied,
    NotShared,
}

/// Something that was not done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Refusal {
    pub(crate) field: Field,
    pub(crate) cause: Cause,
}

/// Where a refusal is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Field {
    Name,
    SecondName,
    BirthDate,
    Password,
    CurrentPassword,
    NewPassword,
    RecoveryCode,
    Link,
    Backup,
    /// A typed position.
    Position,
    /// A click or a key in a game.
    Move,
    /// The page as a whole.
    Page,
}

impl Field {
    pub(super) fn refuse(self, cause: Cause) -> Refusal {
        Refusal { field: self, cause }
    }

    /// For `map_err`, as in `.map_err(Field::Name.blame(Cause::Name))`.
    pub(super) fn blame<E>(self, cause: fn(E) -> Cause) -> impl Fn(E) -> Refusal {
        move |error| self.refuse(cause(error))
    }

    pub(super) fn is_in_game(self) -> bool {
        matches!(self, Self::Position | Self::Move)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Name(NameError),
    /// Of a name that is only shown, in a link or in pass and play.
    ShownName(NameError),
    NameTaken(UserName),
    NameReserved,
    SameNames,
    NoSuchAccount(UserName),
    UnreadableAccount(Unreadable),
    BirthDate(BirthDateError),
    /// These two hold the seconds until the next try.
    WrongBirthDate {
        wait: u64,
    },
    TooManyWrongDates {
        wait: u64,
    },
    Password(PasswordError),
    NoPassword,
    WrongPassword {
        tries_left: u32,
    },
    NotCurrentPassword {
        tries_left: u32,
    },
    SamePassword,
    Locked,
    WrongRecoveryCode,
    Hash(HashError),
    GuestGamesLeft(MergeError),
    Backup(BackupError),
    Import(MergeError),
    NoDownload,
    UnsavedDropped,
    Link(LinkError),
    Position(PositionError),
    Placement(PlacementError),
    Shot(ShotError),
    Entry(InvalidEntry),
    ThrowsMissing(usize),
    MovedOnInAnotherTab,
}

impl Cause {
    pub(super) fn asks_to_wait(&self) -> bool {
        matches!(self, Self::WrongBirthDate { wait: 1.. } | Self::TooManyWrongDates { .. })
    }
}
