//! The messages about the player's last action. They are plain data, and `src/text/feedback.rs`
//! turns them into words.

use std::rc::Rc;

use crate::accounts::{BirthDateError, HashError, NameError, PasswordError, UserName};
use crate::battleship::coach::{BoardSummary, Reason};
use crate::battleship::rules::{Cell, PlacementError, PlacingPrompt, Rules, Ship, ShotError};
use crate::goals::Goal;
use crate::notation::{LinkError, PositionError};
use crate::rps::rules::InvalidEntry;
use crate::storage::{Backup, BackupError, Learner, MergeError, Unreadable};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Feedback {
    pub(crate) refusal: Option<Numbered<Refusal>>,
    pub(crate) notice: Option<Numbered<Notice>>,
    /// How many notices and refusals have been given so far.
    given: u32,
}

/// A notice or a refusal, with a number that no earlier one had. Components use the number as a
/// key, so the same words get a new element, and a screen reader announces them again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Numbered<T> {
    pub(crate) number: u32,
    pub(crate) message: T,
}

impl Feedback {
    pub(super) fn tell(&mut self, notice: Notice) {
        self.given += 1;
        self.notice = Some(Numbered { number: self.given, message: notice });
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) {
        self.given += 1;
        self.refusal = Some(Numbered { number: self.given, message: refusal });
    }

    /// Clears the notice and the refusal, and returns the notice.
    pub(super) fn clear(&mut self) -> Option<Numbered<Notice>> {
        self.refusal = None;
        self.notice.take()
    }

    /// Clears the previous player's notice when the login changes. A refusal is kept, since it may
    /// explain the change, unless it offers that player a backup's games.
    pub(super) fn forget_player(&mut self) {
        self.notice = None;
        self.refusal
            .take_if(|refusal| matches!(refusal.message.cause, Cause::BackupNameTaken { .. }));
    }

    pub(super) fn restore(&mut self, notice: Option<Numbered<Notice>>) {
        self.notice = notice;
    }
}

/// A confirmation or other information after an action that succeeded.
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
    ImportedGames {
        /// The guest has no name.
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
    /// The game was begun again, because its record was damaged.
    BegunAgain,
    Earned(Vec<Goal>),
    /// The mission with this number is in a chapter that is not open yet.
    MissionNotOpen(usize),
    OwnChallenge,
    Removed,
    Pasted(PastedLinks),
    /// The file with this name has been offered for download.
    Downloaded(String),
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

/// What became of the links in a pasted chat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PastedLinks {
    pub(crate) new: usize,
    pub(crate) known: usize,
    pub(crate) unreadable: usize,
    /// These can be read, but must be opened one at a time.
    pub(crate) left_out: usize,
}

/// An error message for an action that was rejected.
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

    /// Makes a function for `map_err`, as in `.map_err(Field::Name.blame(Cause::Name))`.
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
    /// The name is one that is only shown, in a link or in pass and play.
    ShownName(NameError),
    NameTaken(UserName),
    NameReserved,
    SameNames,
    NoSuchAccount(UserName),
    UnreadableAccount(Unreadable),
    BirthDate(BirthDateError),
    /// In this variant and the next, `wait` is the number of seconds until another try is allowed.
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
    /// A different account has the backup's name. The player is offered the backup's games.
    BackupNameTaken {
        name: UserName,
        backup: Rc<Backup>,
    },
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
