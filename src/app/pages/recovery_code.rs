//! A new account's recovery code, shown before the game that its owner was on the way to.

use crate::accounts::RecoveryCode;
use crate::app::page::{Next, Page, Update};
use crate::app::router::Instead;
use crate::app::{HistoryStep, Session, recovery_code};

#[derive(Clone, PartialEq)]
pub(crate) struct RecoveryCodePage {
    pub(crate) code: RecoveryCode,
}

/// The owner says that they have saved the code.
#[derive(Clone)]
pub(crate) struct PutAway;

impl RecoveryCodePage {
    pub(in crate::app) fn open(session: &Session) -> Result<Self, Instead> {
        match session.notes.recovery_code.clone() {
            Some(code) => Ok(Self { code }),
            None => Err(Instead::Redirect(session.destination())),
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
        Ok(Next::Go(session.destination(), HistoryStep::Replace))
    }
}
