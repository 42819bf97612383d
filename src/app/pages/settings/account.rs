//! Changing or deleting the account.

use crate::accounts::{Account, BirthDate, Password, UserName};
use crate::app::page::{Next, Update};
use crate::app::{Cause, Field, HistoryStep, Notice, Refusal, Route, Session};

/// Its text is as it was typed.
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
    /// It asks for the password, since a code is as good as one.
    RenewRecoveryCode {
        password: String,
    },
    Delete,
}

pub(super) fn update(account: Account, msg: AccountMsg, session: &mut Session) -> Update {
    Ok(match msg {
        AccountMsg::ChangePassword { current, new } => {
            let new = Password::parse(&new, &account.name)
                .map_err(Field::NewPassword.blame(Cause::Password))?;
            change_with_password(
                account.name,
                current,
                Field::CurrentPassword,
                move |it, session| {
                    let changed = it.set_password(&new, &mut session.rng);
                    changed.map_err(Field::NewPassword.blame(Cause::Hash))?;
                    Ok(Notice::PasswordChanged)
                },
            )
        }
        AccountMsg::ChangeBirthDate { password, birth_date } => {
            let date = BirthDate::parse(&birth_date, session.device.today())
                .map_err(Field::BirthDate.blame(Cause::BirthDate))?;
            change_with_password(account.name, password, Field::Password, move |it, session| {
                let changed = it.set_birth_date(date, &mut session.rng);
                changed.map_err(Field::BirthDate.blame(Cause::Hash))?;
                Ok(Notice::BirthDateChanged)
            })
        }
        AccountMsg::RenewRecoveryCode { password } => {
            change_with_password(account.name, password, Field::Password, |it, session| {
                session.recovery_code = Some(it.renew_recovery_code(&mut session.rng));
                Ok(Notice::RecoveryCodeRenewed)
            })
        }
        AccountMsg::Delete => {
            // First, or a login left behind would open the next account to have this name.
            session.log_out();
            session.store.delete_account(&account);
            session.feedback.tell(Notice::AccountDeleted(account.name));
            Next::Go(Route::Home, HistoryStep::Push)
        }
    })
}

/// `field` is the one in which the password was typed.
fn change_with_password(
    name: UserName,
    password: String,
    field: Field,
    change: impl FnOnce(&mut Account, &mut Session) -> Result<Notice, Refusal> + 'static,
) -> Next {
    Next::after_paint(move |session| {
        let mut account = session.find_account(&name)?;
        if !account.has_password(&password).map_err(field.blame(Cause::Hash))? {
            return Err(field.refuse(Cause::NotCurrentPassword));
        }
        let notice = change(&mut account, session)?;
        session.store.save_account(&account);
        session.read_login();
        session.feedback.tell(notice);
        Ok(Next::Stay)
    })
}
