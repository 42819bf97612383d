//! Checking a password. Every check counts toward the lock, at the login and in Settings alike.

use super::page::{Next, Update};
use super::{Cause, Field, HistoryStep, Route, Session};
use crate::accounts::{Account, Lockout, UserName};

/// Calls `on_right` if it is the account's password. `field` is the one in which it was typed.
pub(super) fn begin(
    mut account: Account,
    password: String,
    field: Field,
    session: &mut Session,
    on_right: impl FnOnce(Account, &mut Session) -> Update + 'static,
) -> Update {
    if account.lockout.is_locked() {
        return Ok(turn_away(account.name, Cause::Locked, session));
    }
    if password.is_empty() {
        return Err(field.refuse(Cause::NoPassword));
    }
    // The try is counted before the hash is checked, so closing the tab cannot buy a free one.
    account.lockout.count_password_try();
    session.store.save_account(&account);
    Ok(Next::after_paint(move |session| {
        let is_right = account.has_password(&password);
        let mut account = session.find_account(&account.name)?;
        match is_right {
            Err(error) => {
                account.lockout.refund_password_try();
                session.store.save_account(&account);
                Err(Field::Page.refuse(Cause::Hash(error)))
            }
            Ok(true) => {
                account.lockout = Lockout::default();
                session.store.save_account(&account);
                on_right(account, session)
            }
            Ok(false) => refuse(account, field, session),
        }
    }))
}

fn refuse(account: Account, field: Field, session: &mut Session) -> Update {
    let tries_left = account.lockout.tries_left();
    if tries_left == 0 {
        return Ok(turn_away(account.name, Cause::WrongPassword { tries_left }, session));
    }
    Err(field.refuse(match session.account() {
        Some(_) => Cause::NotCurrentPassword { tries_left },
        None => Cause::WrongPassword { tries_left },
    }))
}

/// A locked account is not left logged in, as whoever is guessing may not be its owner.
fn turn_away(name: UserName, cause: Cause, session: &mut Session) -> Next {
    if session.account().is_some() {
        session.log_out();
    }
    session.feedback.refuse(Field::Page.refuse(cause));
    Next::Go(Route::Unlock(name), HistoryStep::Push)
}
