//! Resetting a forgotten password with the recovery code.

use crate::accounts::{Account, Lockout, Password, UserName};
use crate::app::device::HistoryStep;
use crate::app::feedback::{Cause, Field, Notice, Refusal};
use crate::app::login;
use crate::app::page::{Handover, Next, Page, Update};
use crate::app::route::Route;
use crate::app::session::Session;

#[derive(Clone, PartialEq)]
pub(crate) struct RecoverPage {
    pub(crate) expected_name: Option<UserName>,
}

/// The form's fields, as they were typed.
#[derive(Clone)]
pub(crate) struct Recovery {
    pub(crate) name: String,
    pub(crate) code: String,
    pub(crate) password: String,
}

impl RecoverPage {
    pub(in crate::app) fn open(handover: &Handover) -> Self {
        Self { expected_name: handover.user_name.clone() }
    }
}

impl Page for RecoverPage {
    type Msg = Recovery;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, form: Recovery, session: &mut Session) -> Update {
        let typed_name = UserName::parse(&form.name).map_err(Field::Name.blame(Cause::Name))?;
        let name = account_with_code(&typed_name, &form.code, session)?.name;
        let password = Password::parse(&form.password, &name)
            .map_err(Field::NewPassword.blame(Cause::Password))?;
        self.expected_name = Some(name.clone());
        Ok(Next::after_paint(move |session| {
            // Another tab may have used the code in the meantime.
            let account = account_with_code(&name, &form.code, session)?;
            reset(account, &password, session)
        }))
    }

    fn handover(&self) -> Handover {
        Handover { user_name: self.expected_name.clone(), ..Handover::default() }
    }
}

fn account_with_code(name: &UserName, code: &str, session: &Session) -> Result<Account, Refusal> {
    let account = login::find_account(name, session)?;
    if !account.has_recovery_code(code) {
        return Err(Field::RecoveryCode.refuse(Cause::WrongRecoveryCode));
    }
    Ok(account)
}

fn reset(mut account: Account, password: &Password, session: &mut Session) -> Update {
    account.set_password(password, &mut session.rng).map_err(Field::Page.blame(Cause::Hash))?;
    account.recovery = None;
    account.has_unsaved_code = false;
    // Reset the lockout too, or an owner who mistyped their date of birth could never log in.
    account.lockout = Lockout::default();
    session.save_account(&account);
    session.feedback.tell(Notice::PasswordReset);
    Ok(Next::Go(Route::LogIn, HistoryStep::Replace))
}
