//! Logging in. It also stands in for any page that needs a player.

use crate::accounts::{Account, Lockout, UserName};
use crate::app::page::{Next, Page, Update};
use crate::app::{Cause, Field, HistoryStep, Route, Session, backups};
use crate::storage::{BackupError, Login, TextFile};

pub(crate) struct LogInPage {
    /// Where the player was going.
    pub(in crate::app) destination: Route,
}

#[derive(Clone)]
pub(crate) enum Msg {
    LogIn { name: String, password: String },
    PlayAsGuest,
    Import(Result<TextFile, BackupError>),
}

#[derive(PartialEq)]
pub(crate) struct LogInView {
    pub(crate) expected_name: Option<UserName>,
}

impl Page for LogInPage {
    type Msg = Msg;
    type View = LogInView;

    fn view(&self, session: &Session) -> LogInView {
        LogInView { expected_name: session.expected_name.clone() }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        let destination = self.destination.clone();
        match msg {
            Msg::LogIn { name, password } => {
                let name = UserName::parse(&name).map_err(Field::Name.blame(Cause::Name))?;
                try_password(name, password, destination, session)
            }
            Msg::PlayAsGuest => Ok(enter(Login::Guest, destination, session)),
            Msg::Import(file) => backups::import(file, session),
        }
    }
}

fn try_password(name: UserName, password: String, to: Route, session: &mut Session) -> Update {
    let mut account = session.find_account(&name)?;
    session.expected_name = Some(name.clone());
    if account.lockout.is_locked() {
        return Ok(turn_away(name, Cause::Locked, session));
    }
    if password.is_empty() {
        return Err(Field::Password.refuse(Cause::NoPassword));
    }
    // Counted before the hash is checked, so closing the tab cannot buy a free try.
    account.lockout.count_password_try();
    session.store.save_account(&account);
    Ok(Next::after_paint(move |session| {
        let is_right = account.has_password(&password);
        let account = session.find_account(&name)?;
        if is_right {
            session.store.save_account(&Account { lockout: Lockout::default(), ..account.clone() });
            return Ok(enter(Login::Member(account.name), to, session));
        }
        match account.lockout.tries_left() {
            0 => Ok(turn_away(name, Cause::WrongPassword { tries_left: 0 }, session)),
            tries_left => Err(Field::Password.refuse(Cause::WrongPassword { tries_left })),
        }
    }))
}

fn enter(login: Login, destination: Route, session: &mut Session) -> Next {
    session.log_in(login);
    Next::Go(destination, HistoryStep::Replace)
}

fn turn_away(name: UserName, cause: Cause, session: &mut Session) -> Next {
    session.feedback.refuse(Field::Page.refuse(cause));
    Next::Go(Route::Unlock(name), HistoryStep::Push)
}
