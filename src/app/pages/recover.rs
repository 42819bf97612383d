//! Resetting a forgotten password with the recovery code.

use crate::accounts::{Account, Lockout, Password, UserName};
use crate::app::page::{Next, Page, Update};
use crate::app::{Cause, Field, HistoryStep, Notice, Refusal, Route, Session};

pub(crate) struct RecoverPage;

/// Its text is as it was typed.
#[derive(Clone)]
pub(crate) struct Recovery {
    pub(crate) name: String,
    pub(crate) code: String,
    pub(crate) password: String,
}

#[derive(PartialEq)]
pub(crate) struct RecoverView {
    pub(crate) expected_name: Option<UserName>,
}

impl Page for RecoverPage {
    type Msg = Recovery;
    type View = RecoverView;

    fn view(&self, session: &Session) -> RecoverView {
        RecoverView { expected_name: session.expected_name.clone() }
    }

    /// It lifts the lock too, or a mistyped date of birth would shut the owner out for good.
    fn update(&mut self, form: Recovery, session: &mut Session) -> Update {
        let name = UserName::parse(&form.name).map_err(Field::Name.blame(Cause::Name))?;
        let password = Password::parse(&form.password, &claim(&name, &form.code, session)?.name)
            .map_err(Field::NewPassword.blame(Cause::Password))?;
        Ok(Next::after_paint(move |session| {
            let mut account = Account {
                recovery: None,
                has_unsaved_code: false,
                lockout: Lockout::default(),
                ..claim(&name, &form.code, session)?
            };
            account
                .set_password(&password, &mut session.rng)
                .map_err(Field::Page.blame(Cause::Hash))?;
            session.store.save_account(&account);
            session.feedback.tell(Notice::PasswordReset);
            session.expected_name = Some(account.name);
            Ok(Next::Go(Route::LogIn, HistoryStep::Replace))
        }))
    }
}

fn claim(name: &UserName, code: &str, session: &Session) -> Result<Account, Refusal> {
    let account = Some(session.find_account(name)?).filter(|it| it.has_recovery_code(code));
    account.ok_or(Field::RecoveryCode.refuse(Cause::WrongRecoveryCode))
}
