//! All that the screens draw.

use super::{
    Action, Advice, BattleScreen, History, Overview, PlacingScreen, Refusal, ReviewScreen, Route,
};
use crate::accounts::{Account, RecoveryCode, UserName};
use crate::rps;
use crate::rps::coach::{Habits, RunningScore};
use crate::seal::Seal;
use crate::storage::{Owner, Preferences, Profile, Slot, Unreadable};

#[derive(Clone, Default)]
pub(crate) struct State {
    /// Nobody, until someone logs in or plays as a guest.
    pub(crate) player: Option<Player>,
    /// Of the player. It is read afresh for each screen, and before each change to it.
    pub(crate) profile: Profile,
    pub(crate) preferences: Preferences,
    pub(crate) route: Route,
    pub(crate) screen: Screen,

    pub(crate) refusal: Option<Refusal>,
    pub(crate) notice: Option<Notice>,
    pub(crate) advice: Option<Advice>,
    pub(crate) trouble: Option<Trouble>,
    pub(crate) is_storage_blocked: bool,
    pub(crate) has_unsaved: bool,
    /// A slow hash is about to be worked out.
    pub(crate) is_busy: bool,
    /// Just made, and never to be seen again once it is put away.
    pub(crate) recovery_code: Option<RecoveryCode>,
    /// Whose login is under way, so that the name need not be typed twice.
    pub(crate) expected_name: String,

    /// Screens opened. Each starts with fresh fields and takes the focus.
    pub(crate) visits: u32,
    /// Actions by the player, so that a message is announced again when it is earned again.
    pub(crate) actions: u32,
    /// Entries that were taken, after each of which its field is emptied.
    pub(crate) entries: u32,
}

impl State {
    /// Clears the messages that this action outdates.
    pub(super) fn begin(&mut self, action: &Action) {
        match action {
            Action::Continue | Action::Sync => return,
            // It clears the notice only if it is accepted.
            Action::Move(_) => {}
            _ => self.notice = None,
        }
        self.refusal = None;
        self.actions += 1;
    }

    pub(crate) fn account(&self) -> Option<&Account> {
        match &self.player {
            Some(Player::Member(account)) => Some(account),
            _ => None,
        }
    }
}

/// The result of an action, for the status region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub(crate) text: String,
    /// What `State::actions` was then.
    pub(crate) action: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Player {
    Guest,
    Member(Account),
}

impl Player {
    pub(super) fn owner(&self) -> Owner {
        match self {
            Self::Guest => Owner::Guest,
            Self::Member(account) => Owner::Member(account.id),
        }
    }
}

/// A stored record that the app is running without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Trouble {
    #[error(
        "The record of the login and settings {0}. It is left as it is. Accounts and games are not affected."
    )]
    Preferences(Unreadable),
    #[error(
        "The record of your last choices {0}. It is left as it is. Your games are all in History."
    )]
    Profile(Unreadable),
    #[error("The account that was logged in {0}. It is left as it is, and so are its games.")]
    Account(Unreadable),
}

#[derive(Clone, Default)]
pub(crate) enum Screen {
    #[default]
    LogIn,
    Register {
        guest_games: usize,
    },
    Unlock {
        name: UserName,
        /// Seconds until the next try.
        wait: u64,
    },
    Recover,
    Games(Overview),
    NewGame(Slot),
    Rps(rps::game::RpsGame),
    Habits(Habits, RunningScore),
    Placing(PlacingScreen),
    Battle(Box<BattleScreen>),
    Review(Box<ReviewScreen>),
    /// Each under its name, the newest first.
    Seals(Vec<(String, Seal)>),
    History(History),
    Settings {
        prunable: usize,
    },
    /// Why there is nothing at this address.
    Missing(String),
}
