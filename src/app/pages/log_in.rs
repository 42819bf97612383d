//! The login page. It is also shown for any route that needs a player while nobody is logged in.

use crate::accounts::UserName;
use crate::app::backups::Import;
use crate::app::device::HistoryStep;
use crate::app::feedback::{Cause, Field};
use crate::app::login;
use crate::app::page::{Handover, Next, Page, Update};
use crate::app::quick::Quick;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::storage::Login;

pub(crate) struct LogInPage {
    /// The account that was last tried, on this page or the one before.
    expected_name: Option<UserName>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    LogIn { name: String, password: String },
    PlayAsGuest,
    Play(Quick),
    Import(Import),
}

#[derive(Default, PartialEq)]
pub(crate) struct LogInView {
    pub(crate) expected_name: Option<UserName>,
    /// A game was asked for, and opens next.
    pub(crate) leads_to_game: bool,
}

impl LogInPage {
    pub(in crate::app) fn open(handover: &Handover) -> Self {
        Self { expected_name: handover.user_name.clone() }
    }

    fn try_password(&mut self, name: &UserName, password: String, session: &mut Session) -> Update {
        let account = login::find_account(name, session)?;
        // What was typed may only look like the account's name.
        self.expected_name = Some(account.name.clone());
        login::check_password(account, password, Field::Password, session, |account, session| {
            Ok(login::enter(Login::Member(account.name), session))
        })
    }
}

impl Page for LogInPage {
    type Msg = Msg;
    type View = LogInView;

    fn view(&self, session: &Session) -> LogInView {
        LogInView {
            expected_name: self.expected_name.clone(),
            leads_to_game: session.notes.destination.is_for_anyone(),
        }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::LogIn { name, password } => {
                let name = UserName::parse(&name).map_err(Field::Name.blame(Cause::Name))?;
                self.try_password(&name, password, session)
            }
            Msg::PlayAsGuest => Ok(login::enter(Login::Guest, session)),
            Msg::Play(game) => Ok(Next::Go(Route::Quick(game), HistoryStep::Push)),
            Msg::Import(import) => import.run(session),
        }
    }

    fn handover(&self) -> Handover {
        Handover { user_name: self.expected_name.clone(), ..Handover::default() }
    }
}
