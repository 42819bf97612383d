//! The preferences, backups, what the opponents remember, and the account.

mod account;
mod games;

pub(crate) use self::account::AccountMsg;
pub(crate) use self::games::GameCounts;
use crate::accounts::UserName;
use crate::app::backups::{self, Import};
use crate::app::learners::{self, Remembered};
use crate::app::page::{Next, Page, Update};
use crate::app::recovery_code::{self, UnsavedCode};
use crate::app::session::Session;
use crate::storage::{Learner, Pace, Theme};

pub(crate) struct SettingsPage {
    games: GameCounts,
    is_nearly_full: bool,
}

#[derive(Clone)]
pub(crate) enum Msg {
    SetTheme(Theme),
    SetPace(Pace),
    Forget(Learner),
    Export,
    Import(Import),
    Prune,
    DeleteOwnerless,
    AdoptGuestGames,
    HideRecoveryCode,
    Account(AccountMsg),
}

#[derive(PartialEq)]
pub(crate) struct SettingsView {
    pub(crate) theme: Theme,
    pub(crate) pace: Pace,
    pub(crate) remembered: Remembered,
    pub(crate) games: GameCounts,
    pub(crate) is_nearly_full: bool,
    /// The guest has no account.
    pub(crate) account: Option<AccountView>,
    pub(crate) unsaved_code: Option<UnsavedCode>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct AccountView {
    pub(crate) name: UserName,
    pub(crate) has_recovery_code: bool,
}

impl SettingsPage {
    pub(in crate::app) fn open(session: &Session) -> Self {
        Self { games: GameCounts::of(session), is_nearly_full: session.store.is_nearly_full() }
    }
}

impl Page for SettingsPage {
    type Msg = Msg;
    type View = SettingsView;

    fn view(&self, session: &Session) -> SettingsView {
        let preferences = session.preferences();
        SettingsView {
            theme: preferences.theme,
            pace: preferences.pace,
            remembered: Remembered::of(session),
            games: self.games,
            is_nearly_full: self.is_nearly_full,
            account: session.account().map(|account| AccountView {
                name: account.name.clone(),
                has_recovery_code: account.recovery.is_some(),
            }),
            unsaved_code: UnsavedCode::of(session),
        }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::SetTheme(theme) => session.change_preferences(|set| set.theme = theme),
            Msg::SetPace(pace) => session.change_preferences(|set| set.pace = pace),
            Msg::Forget(learner) => learners::make_forget(learner, session),
            Msg::Export => backups::export(session)?,
            Msg::Import(import) => return import.run(session),
            Msg::Prune => return Ok(games::prune(session)),
            Msg::DeleteOwnerless => return Ok(games::delete_ownerless(session)),
            Msg::AdoptGuestGames => return Ok(games::adopt(session)),
            Msg::HideRecoveryCode => recovery_code::put_away(session),
            Msg::Account(msg) => {
                if let Some(account) = session.account().cloned() {
                    return account::update(account, msg, session);
                }
            }
        }
        Ok(Next::Stay)
    }
}
