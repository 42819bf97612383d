//! A new recovery code is shown until its owner says that they have saved it.

use crate::accounts::{Account, RecoveryCode};
use crate::app::session::Session;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum UnsavedCode {
    Shown(RecoveryCode),
    /// Only the tab that made the code has it, and this is not that tab.
    Lost,
}

impl UnsavedCode {
    pub(super) fn of(session: &Session) -> Option<Self> {
        if let Some(code) = &session.notes.recovery_code {
            return Some(Self::Shown(code.clone()));
        }
        session.account()?.has_unsaved_code.then_some(Self::Lost)
    }
}

/// Records that the owner has saved the code, so that it is no longer shown.
pub(super) fn put_away(session: &mut Session) {
    if let Some(account) = session.account().cloned() {
        session.save_account(&Account { has_unsaved_code: false, ..account });
    }
}
