//! Logging in. It also stands in for any page that needs a player.

use crate::accounts::{Account, Lockout, UserName};
use crate::app::page::{Next, Page, Update};
use crate::app::{Cause, Field, HistoryStep, Import, Quick, Route, Session};
use crate::storage::Login;

pub(crate) struct LogInPage;

#[derive(Clone)]
pub(crate) enum Msg {
    LogIn { name: String, password: String },
    PlayAsGuest,
    Play(Quick),
    Import(Import),
}

#[derive(PartialEq)]
pub(crate) struct LogInView {
    pub(crate) expected_name: Option<UserName>,
    /// A game was asked for, and opens next.
    pub(crate) leads_to_game: bool,
}

impl Page for LogInPage {
    type Msg = Msg;
    type View = LogInView;

    fn view(&self, session: &Session) -> LogInView {
        LogInView {
            expected_name: session.expected_name.clone(),
            leads_to_game: session.destination.is_for_anyone(),
        }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::LogIn { name, password } => {
                let name = UserName::parse(&name).map_err(Field::Name.blame(Cause::Name))?;
                try_password(name, password, session)
            }
            Msg::PlayAsGuest => Ok(session.enter(Login::Guest)),
            Msg::Play(game) => Ok(Next::Go(Route::Quick(game), HistoryStep::Push)),
            Msg::Import(import) => import.run(session),
        }
    }
}

fn try_password(name: UserName, password: String, session: &mut Session) -> Update {
    let mut account = session.find_account(&name)?;
    // What was typed may only look like it.
    let name = account.name.clone();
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
        let mut account = session.find_account(&name)?;
        if let Err(error) = is_right {
            account.lockout.refund_password_try();
            session.store.save_account(&account);
            return Err(Field::Page.refuse(Cause::Hash(error)));
        }
        if is_right == Ok(true) {
            session.store.save_account(&Account { lockout: Lockout::default(), ..account.clone() });
            return Ok(session.enter(Login::Member(account.name)));
        }
        match account.lockout.tries_left() {
            0 => Ok(turn_away(name, Cause::WrongPassword { tries_left: 0 }, session)),
            tries_left => Err(Field::Password.refuse(Cause::WrongPassword { tries_left })),
        }
    }))
}

fn turn_away(name: UserName, cause: Cause, session: &mut Session) -> Next {
    session.feedback.refuse(Field::Page.refuse(cause));
    Next::Go(Route::Unlock(name), HistoryStep::Push)
}
