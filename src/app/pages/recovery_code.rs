//! A new account's recovery code, shown before the game that its owner was on the way to.

use crate::accounts::RecoveryCode;
use crate::app::device::HistoryStep;
use crate::app::login;
use crate::app::page::{Next, Page, Redirect, Update};
use crate::app::recovery_code;
use crate::app::session::Session;

#[derive(Clone, PartialEq)]
pub(crate) struct RecoveryCodePage {
    pub(crate) code: RecoveryCode,
}

/// The owner says that they have saved the code.
#[derive(Clone)]
pub(crate) struct PutAway;

impl RecoveryCodePage {
    pub(in crate::app) fn open(session: &Session) -> Result<Self, Redirect> {
        match session.notes.recovery_code.clone() {
            Some(code) => Ok(Self { code }),
            None => Err(Redirect(login::destination(session))),
        }
    }
}

impl Page for RecoveryCodePage {
    type Msg = PutAway;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, _: PutAway, session: &mut Session) -> Update {
        recovery_code::put_away(session);
        Ok(Next::Go(login::destination(session), HistoryStep::Replace))
    }
}
