//! Finding an account, checking its password, and redirecting after a login.

use crate::accounts::{Account, Lockout, UserName};
use crate::app::device::HistoryStep;
use crate::app::feedback::{Cause, Field, Refusal};
use crate::app::page::{Next, Update};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::storage::Login;

/// A name with a space too many or too few still finds its account, if only one looks like it.
pub(super) fn find_account(name: &UserName, session: &Session) -> Result<Account, Refusal> {
    let read =
        |name| session.store.account(name).map_err(Field::Name.blame(Cause::UnreadableAccount));
    if let Some(account) = read(name)? {
        return Ok(account);
    }
    let mut lookalikes = session.store.account_names();
    lookalikes.retain(|known| known.looks_like(name));
    let found = if let [only] = &lookalikes[..] { read(only)? } else { None };
    found.ok_or_else(|| Field::Name.refuse(Cause::NoSuchAccount(name.clone())))
}

/// Logs in, and redirects to the route that was requested before the login.
pub(super) fn enter(login: Login, session: &mut Session) -> Next {
    session.log_in(login);
    Next::Go(destination(session), HistoryStep::Replace)
}

/// Returns the route that was requested before the login. If that is another player's game, as can
/// happen after Back, it returns the games screen instead.
pub(super) fn destination(session: &Session) -> Route {
    let asked = &session.notes.destination;
    let is_missing = |id| session.store.game(session.owner(), id) == Ok(None);
    if !asked.is_for_anyone() && asked.game().is_some_and(is_missing) {
        return Route::Home;
    }
    asked.clone()
}

/// Calls `on_right` if it is the account's password. `field` is the one in which it was typed.
/// Every check counts toward the lockout, at the login and in Settings alike.
pub(super) fn check_password(
    mut account: Account,
    password: String,
    field: Field,
    session: &mut Session,
    on_right: impl FnOnce(Account, &mut Session) -> Update + 'static,
) -> Update {
    if account.lockout.is_locked() {
        return Ok(go_to_unlock(account.name, Cause::Locked, session));
    }
    if password.is_empty() {
        return Err(field.refuse(Cause::NoPassword));
    }
    // Count the try before checking the hash, so that closing the tab cannot avoid the count.
    account.lockout.count_password_try();
    session.save_account(&account);
    Ok(Next::after_paint(move |session| {
        let is_right = account.has_password(&password);
        let mut account = find_account(&account.name, session)?;
        match is_right {
            Err(error) => {
                account.lockout.refund_password_try();
                session.save_account(&account);
                Err(Field::Page.refuse(Cause::Hash(error)))
            }
            Ok(true) => {
                account.lockout = Lockout::default();
                session.save_account(&account);
                on_right(account, session)
            }
            Ok(false) => refuse(account, field, session),
        }
    }))
}

fn refuse(account: Account, field: Field, session: &mut Session) -> Update {
    let tries_left = account.lockout.tries_left();
    if tries_left == 0 {
        return Ok(go_to_unlock(account.name, Cause::WrongPassword { tries_left }, session));
    }
    Err(field.refuse(match session.account() {
        Some(_) => Cause::NotCurrentPassword { tries_left },
        None => Cause::WrongPassword { tries_left },
    }))
}

/// Redirects to the unlock page. It also logs out, because whoever is guessing may not be the
/// owner.
fn go_to_unlock(name: UserName, cause: Cause, session: &mut Session) -> Next {
    if session.account().is_some() {
        session.log_out();
    }
    session.feedback.refuse(Field::Page.refuse(cause));
    Next::Go(Route::Unlock(name), HistoryStep::Push)
}
