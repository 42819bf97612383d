//! A new recovery code is shown until its owner says that they have saved it.

use super::Session;
use crate::accounts::{Account, RecoveryCode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UnsavedCode {
    Shown(RecoveryCode),
    /// Only its hash is stored, and the tab that showed it is closed, or is another.
    Lost,
}

impl UnsavedCode {
    pub(super) fn of(session: &Session) -> Option<Self> {
        let shown = session.notes.recovery_code.clone().map(Self::Shown);
        shown.or(session.account()?.has_unsaved_code.then_some(Self::Lost))
    }
}

pub(super) fn put_away(session: &mut Session) {
    if let Some(account) = session.account().cloned() {
        session.store.save_account(&Account { has_unsaved_code: false, ..account });
        session.read_login();
    }
}
