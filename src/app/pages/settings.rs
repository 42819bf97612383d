//! The preferences, backups, what the opponents remember, and the account.

use crate::accounts::{Account, Password, RecoveryCode, UserName};
use crate::app::learners::{Learner, Remembered};
use crate::app::page::{Next, Page, Update};
use crate::app::{Cause, Cue, Field, HistoryStep, Notice, Refusal, Route, Session, backups};
use crate::storage::{BackupError, Pace, TextFile, Theme};

pub(crate) struct SettingsPage {
    prunable: usize,
    is_nearly_full: bool,
}

#[derive(Clone)]
pub(crate) enum Msg {
    SetTheme(Theme),
    SetPace(Pace),
    SetSound(bool),
    Forget(Learner),
    Export,
    Import(Result<TextFile, BackupError>),
    Prune,
    HideRecoveryCode,
    Account(AccountMsg),
}

/// Its text is as it was typed.
#[derive(Clone)]
pub(crate) enum AccountMsg {
    ChangePassword {
        current: String,
        new: String,
    },
    /// It asks for the password, since a code is as good as one.
    RenewRecoveryCode {
        password: String,
    },
    Delete,
}

#[derive(PartialEq)]
pub(crate) struct SettingsView {
    pub(crate) theme: Theme,
    pub(crate) pace: Pace,
    pub(crate) has_sound: bool,
    pub(crate) remembered: Remembered,
    pub(crate) prunable: usize,
    pub(crate) is_nearly_full: bool,
    /// A guest has none.
    pub(crate) account: Option<AccountView>,
    pub(crate) recovery_code: Option<RecoveryCode>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct AccountView {
    pub(crate) name: UserName,
    pub(crate) has_recovery_code: bool,
}

impl SettingsPage {
    pub(in crate::app) fn open(session: &mut Session) -> Self {
        let prunable = session.store.library(session.owner()).prunable().len();
        Self { prunable, is_nearly_full: session.store.is_nearly_full() }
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
            has_sound: preferences.has_sound,
            remembered: Remembered::of(session),
            prunable: self.prunable,
            is_nearly_full: self.is_nearly_full,
            account: session.account().map(|account| AccountView {
                name: account.name.clone(),
                has_recovery_code: account.recovery.is_some(),
            }),
            recovery_code: session.recovery_code.clone(),
        }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::SetTheme(theme) => session.change_preferences(|set| set.theme = theme),
            Msg::SetPace(pace) => session.change_preferences(|set| set.pace = pace),
            Msg::SetSound(is_on) => {
                session.change_preferences(|set| set.has_sound = is_on);
                session.sound(Cue::Win);
            }
            Msg::Forget(learner) => learner.forget(session),
            Msg::Export => backups::export(session),
            Msg::Import(file) => return backups::import(file, session),
            Msg::Prune => return Ok(prune(session)),
            Msg::HideRecoveryCode => session.recovery_code = None,
            Msg::Account(msg) => {
                if let Some(account) = session.account().cloned() {
                    return update_account(account, msg, session);
                }
            }
        }
        Ok(Next::Stay)
    }
}

fn prune(session: &mut Session) -> Next {
    let (owner, library) = (session.owner(), session.store.library(session.owner()));
    let ids = library.prunable();
    ids.iter().for_each(|id| session.store.delete_game(owner, id));
    session.store.flush();
    session.feedback.tell(Notice::Pruned { games: ids.len() });
    Next::Refresh
}

fn update_account(account: Account, msg: AccountMsg, session: &mut Session) -> Update {
    Ok(match msg {
        AccountMsg::ChangePassword { current, new } => {
            let new = Password::parse(&new, &account.name)
                .map_err(Field::NewPassword.blame(Cause::Password))?;
            change_with_password(
                account.name,
                current,
                Field::CurrentPassword,
                move |it, session| {
                    let changed = it.set_password(&new, &mut session.rng);
                    changed.map_err(Field::NewPassword.blame(Cause::Hash))?;
                    Ok(Notice::PasswordChanged)
                },
            )
        }
        AccountMsg::RenewRecoveryCode { password } => {
            change_with_password(account.name, password, Field::Password, |it, session| {
                session.recovery_code = Some(it.renew_recovery_code(&mut session.rng));
                Ok(Notice::RecoveryCodeRenewed)
            })
        }
        AccountMsg::Delete => {
            // First, or a login left behind would open the next account to have this name.
            session.log_out();
            session.store.delete_account(&account);
            session.feedback.tell(Notice::AccountDeleted(account.name));
            Next::Go(Route::Home, HistoryStep::Push)
        }
    })
}

/// `field` is the one in which the password was typed.
fn change_with_password(
    name: UserName,
    password: String,
    field: Field,
    change: impl FnOnce(&mut Account, &mut Session) -> Result<Notice, Refusal> + 'static,
) -> Next {
    Next::after_paint(move |session| {
        let mut account = session.find_account(&name)?;
        if !account.has_password(&password) {
            return Err(field.refuse(Cause::NotCurrentPassword));
        }
        let notice = change(&mut account, session)?;
        session.store.save_account(&account);
        session.feedback.tell(notice);
        Ok(Next::Stay)
    })
}
