//! Logging in. It also stands in for any page that needs a player.

use crate::accounts::UserName;
use crate::app::page::{Next, Page, Update};
use crate::app::{Cause, Field, HistoryStep, Import, Quick, Route, Session, password_check};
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
            leads_to_game: session.notes.destination.is_for_anyone(),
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
    let account = session.find_account(&name)?;
    // What was typed may only look like the account's name.
    session.expected_name = Some(account.name.clone());
    password_check::begin(account, password, Field::Password, session, |account, session| {
        Ok(session.enter(Login::Member(account.name)))
    })
}
