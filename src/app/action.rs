//! Everything that a player, a timer or another tab can ask for.

use super::Route;
use crate::battleship;
use crate::battleship::rules::{Cell, Orientation, Rules, Seat, ShipKind};
use crate::rps;
use crate::rps::game::MatchLength;
use crate::storage::{BackupError, Pace, Slot, Theme};

#[derive(Clone)]
pub(crate) enum Action {
    /// The address has changed.
    Open(Route),
    /// Another tab has written to storage.
    Sync,
    /// `App::delay` has passed.
    Continue,
    /// The page is being left, and whoever comes back to it may be the other player.
    Conceal,
    /// The player whose turn it is has taken the device.
    Reveal,
    Tell(&'static str),
    /// Go on without the record that could not be read.
    AcceptTrouble,
    HideRecoveryCode,
    Account(AccountAction),
    Set(Setting),
    Forget(Lesson),
    Export,
    Import(Result<Vec<u8>, BackupError>),
    Prune,
    Choose(Pick),
    Start(Slot),
    Rematch,
    OpenLink(String),
    Move(Move),
    /// In a review. Shots count from 0.
    ShowShot(Seat, usize),
    /// From the shot that the app has reached, which can be ahead of the one drawn.
    StepShots(isize),
    Retry(usize),
}

/// Its text is as it was typed.
#[derive(Clone)]
pub(crate) enum AccountAction {
    Register { name: String, birth_date: String, password: String, keeps_guest_games: bool },
    LogIn { name: String, password: String },
    Unlock { birth_date: String },
    Recover { name: String, code: String, password: String },
    PlayAsGuest,
    LogOut,
    ChangePassword { current: String, new: String },
    RenewRecoveryCode { password: String },
    Delete,
}

#[derive(Clone, Copy)]
pub(crate) enum Setting {
    Theme(Theme),
    Sound(bool),
    Pace(Pace),
}

/// One choice on a new-game screen. It leaves the others as they are in storage.
#[derive(Clone, Copy)]
pub(crate) enum Pick {
    RpsOpponent(rps::opponents::RpsOpponent),
    MatchLength(MatchLength),
    SeaOpponent(battleship::opponents::BattleshipOpponent),
    Rules(Rules),
}

/// What an opponent remembers of the player.
#[derive(Clone, Copy)]
pub(crate) enum Lesson {
    Rounds,
    Fleets,
}

/// Anything done to the game on the screen.
#[derive(Clone)]
pub(crate) enum Move {
    /// A key in Rock Paper Scissors, or the key that a button stands for.
    Enter(char),
    Place(Placement),
    FinishFleet,
    Fire(Cell),
    FireTyped(String),
    Hint,
    DescribeBoard,
    Resign,
    NewGame,
}

#[derive(Clone)]
pub(crate) enum Placement {
    Hold(ShipKind),
    Point(Orientation),
    Turn,
    Click(Cell),
    Typed(String),
    Random,
}

impl From<AccountAction> for Action {
    fn from(action: AccountAction) -> Self {
        Self::Account(action)
    }
}

impl From<Move> for Action {
    fn from(action: Move) -> Self {
        Self::Move(action)
    }
}

impl From<Placement> for Action {
    fn from(placement: Placement) -> Self {
        Self::Move(Move::Place(placement))
    }
}
