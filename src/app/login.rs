//! Logging in and out, and where every other account action goes.

use super::refusal::Blame;
use super::{AccountAction, App, Field, Refusal, Route, Step};
use crate::accounts::{Account, Lockout, UserName};
use crate::storage::Session;

const LOCKED: &str = "This account is locked after three wrong passwords.";

impl App {
    pub(super) fn act_on_account(&mut self, action: AccountAction) -> Result<(), Refusal> {
        match action {
            AccountAction::Register { name, birth_date, password, keeps_guest_games } => {
                self.register(&name, &birth_date, &password, keeps_guest_games)?;
            }
            AccountAction::LogIn { name, password } => self.log_in(&name, password)?,
            AccountAction::Unlock { birth_date } => self.unlock(&birth_date)?,
            AccountAction::Recover { name, code, password } => {
                self.recover(&name, code, &password)?;
            }
            AccountAction::PlayAsGuest => self.enter(Session::Guest),
            AccountAction::LogOut => self.log_out(),
            AccountAction::ChangePassword { current, new } => {
                self.change_password(current, &new)?
            }
            AccountAction::RenewRecoveryCode { password } => self.renew_recovery_code(password),
            AccountAction::Delete => self.delete_account(),
        }
        Ok(())
    }

    /// Slow work waits for a paint, so it must read again whatever another tab could change.
    pub(super) fn after_paint(
        &mut self,
        job: impl FnOnce(&mut Self) -> Result<(), Refusal> + 'static,
    ) {
        self.job = Some(Box::new(job));
    }

    pub(super) fn find_account(&self, name: &UserName) -> Result<Account, Refusal> {
        let missing = || {
            format!(
                "No such account exists in this browser: accounts do not follow you between \
                 devices. Check the name {name}, create an account, or import a backup."
            )
        };
        match self.store.account(name) {
            Ok(account) => account.ok_or_else(missing),
            Err(cause) => Err(format!("This account {cause}. {}", cause.remedy())),
        }
        .blame(Field::Name)
    }

    fn log_in(&mut self, name: &str, password: String) -> Result<(), Refusal> {
        let name = UserName::parse(name).blame(Field::Name)?;
        let mut account = self.find_account(&name)?;
        self.state.expected_name = name.to_string();
        if account.lockout.is_locked() {
            return Err(self.turn_away(name, ""));
        }
        if password.is_empty() {
            return Err(Field::Password.refuse("Type your password."));
        }
        // Counted before the hash is checked, so closing the tab cannot buy a free try.
        account.lockout.count_password_try();
        self.store.save_account(&account);
        self.after_paint(move |app| {
            let is_right = account.has_password(&password);
            let mut account = app.find_account(&name)?;
            match account.lockout.tries_left() {
                _ if is_right => account.lockout = Lockout::default(),
                0 => return Err(app.turn_away(name, "Wrong password. ")),
                1 => {
                    return Err(Field::Password
                        .refuse("Wrong password. 1 try left before the account locks."));
                }
                left => {
                    return Err(
                        Field::Password.refuse(format!("Wrong password. {left} tries left."))
                    );
                }
            }
            app.store.save_account(&account);
            app.enter(Session::Member(account.name));
            Ok(())
        });
        Ok(())
    }

    fn turn_away(&mut self, name: UserName, cause: &str) -> Refusal {
        self.go(Route::Unlock(name), Step::Push);
        Field::Screen.refuse([cause, LOCKED].concat())
    }

    /// A login that stood in the way of another screen gives way to that screen.
    pub(super) fn enter(&mut self, session: Session) {
        self.set_session(session);
        match self.state.route.clone() {
            Route::LogIn | Route::Register => self.go(Route::Home, Step::Replace),
            route => self.visit(route),
        }
    }

    pub(super) fn log_out(&mut self) {
        self.set_session(Session::LoggedOut);
        let step = if self.state.route == Route::Home { Step::Replace } else { Step::Push };
        self.go(Route::Home, step);
    }
}
