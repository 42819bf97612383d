//! Changing or deleting the account.

use crate::accounts::{Account, BirthDate, Password};
use crate::app::device::HistoryStep;
use crate::app::feedback::{Cause, Field, Notice, Refusal};
use crate::app::login;
use crate::app::page::{Next, Update};
use crate::app::route::Route;
use crate::app::session::Session;

/// Each field is as it was typed.
#[derive(Clone)]
pub(crate) enum AccountMsg {
    ChangePassword {
        current: String,
        new: String,
    },
    ChangeBirthDate {
        password: String,
        birth_date: String,
    },
    /// This requires the password, since a recovery code can reset the password.
    RenewRecoveryCode {
        password: String,
    },
    Delete,
}

pub(super) fn update(account: Account, msg: AccountMsg, session: &mut Session) -> Update {
    match msg {
        AccountMsg::ChangePassword { current, new } => {
            let new = Password::parse(&new, &account.name)
                .map_err(Field::NewPassword.blame(Cause::Password))?;
            let is_same =
                Password::parse(&current, &account.name).is_ok_and(|current| current == new);
            change(account, current, Field::CurrentPassword, session, move |account, session| {
                if is_same {
                    return Err(Field::NewPassword.refuse(Cause::SamePassword));
                }
                let changed = account.set_password(&new, &mut session.rng);
                changed.map_err(Field::NewPassword.blame(Cause::Hash))?;
                Ok(Notice::PasswordChanged)
            })
        }
        AccountMsg::ChangeBirthDate { password, birth_date } => {
            let date = BirthDate::parse(&birth_date, session.device.today())
                .map_err(Field::BirthDate.blame(Cause::BirthDate))?;
            change(account, password, Field::Password, session, move |account, session| {
                let changed = account.set_birth_date(date, &mut session.rng);
                changed.map_err(Field::BirthDate.blame(Cause::Hash))?;
                Ok(Notice::BirthDateChanged)
            })
        }
        AccountMsg::RenewRecoveryCode { password } => {
            change(account, password, Field::Password, session, |account, session| {
                session.notes.recovery_code = Some(account.renew_recovery_code(&mut session.rng));
                Ok(Notice::RecoveryCodeRenewed)
            })
        }
        AccountMsg::Delete => {
            // Log out first. A leftover login would open the next account to be given this name.
            session.log_out();
            session.store.delete_account(&account);
            session.feedback.tell(Notice::AccountDeleted(account.name));
            Ok(Next::Go(Route::Home, HistoryStep::Push))
        }
    }
}

/// Edits the account if the password is right. `field` is the one in which it was typed.
fn change(
    account: Account,
    password: String,
    field: Field,
    session: &mut Session,
    edit: impl FnOnce(&mut Account, &mut Session) -> Result<Notice, Refusal> + 'static,
) -> Update {
    login::check_password(account, password, field, session, |mut account, session| {
        let notice = edit(&mut account, session)?;
        session.save_account(&account);
        session.feedback.tell(notice);
        Ok(Next::Stay)
    })
}
