//! The ways in and out: registering, logging in, unlocking and recovering.

use super::navigation::{Detour, Found};
use super::refusal::Blame;
use super::{AccountAction, App, Field, Player, Refusal, Route, Screen, Step};
use crate::accounts::{Account, BirthDate, Lockout, Password, UserName};
use crate::storage::{Owner, Session};
use crate::wording;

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

    fn register(
        &mut self,
        name: &str,
        birth_date: &str,
        password: &str,
        keeps_guest_games: bool,
    ) -> Result<(), Refusal> {
        let name = UserName::parse(name).blame(Field::Name)?;
        self.check_is_free(&name)?;
        let birth_date =
            BirthDate::parse(birth_date, self.device.today()).blame(Field::BirthDate)?;
        let password = Password::parse(password, &name).blame(Field::FirstPassword)?;
        let adopts = keeps_guest_games && self.state.player == Some(Player::Guest);
        self.after_paint(move |app| {
            let account = Account::new(name, birth_date, &password, &mut app.rng);
            let mut account = account.blame(Field::Screen)?;
            let code = account.renew_recovery_code(&mut app.rng);
            app.check_is_free(&account.name)?;
            app.store.save_account(&account);
            let adopted = adopts.then(|| app.store.adopt_guest_games(Owner::Member(account.id)));
            app.enter(Session::Member(account.name));
            app.state.recovery_code = Some(code);
            app.device.ask_to_keep_storage();
            adopted.unwrap_or(Ok(())).map_err(|cause| {
                Field::Screen.refuse(format!("Some games are still the guest’s. {cause}"))
            })
        });
        Ok(())
    }

    fn check_is_free(&self, name: &UserName) -> Result<(), Refusal> {
        match self.store.account(name) {
            Ok(None) => Ok(()),
            _ => Err(Field::Name.refuse(format!(
                "The name {name} is already taken in this browser. Choose another, or log in."
            ))),
        }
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

    pub(super) fn unlock_screen(&mut self, name: &UserName) -> Found {
        self.state.expected_name = name.to_string();
        match self.store.account(name) {
            Ok(Some(Account { name, lockout, .. })) if lockout.is_locked() => {
                Ok(Screen::Unlock { name, wait: lockout.wait(self.device.now()) })
            }
            _ => Err(Detour::To(Route::LogIn)),
        }
    }

    fn unlock(&mut self, birth_date: &str) -> Result<(), Refusal> {
        let Screen::Unlock { name, .. } = &self.state.screen else { return Ok(()) };
        let mut account = self.find_account(name)?;
        let date = BirthDate::parse(birth_date, self.device.today()).blame(Field::BirthDate)?;
        if let wait @ 1.. = account.lockout.wait(self.device.now()) {
            let wait = wording::duration(wait);
            return Err(Field::BirthDate.refuse(format!("Too many wrong dates. Wait {wait}.")));
        }
        account.lockout.count_date_try(self.device.now());
        self.store.save_account(&account);
        self.after_paint(move |app| {
            if !account.was_born_on(date) {
                app.load();
                let wrong = "That is not the date of birth for this account.";
                return Err(Field::BirthDate.refuse(
                    match account.lockout.wait(account.lockout.last_date_try) {
                        0 => wrong.into(),
                        wait => {
                            format!("{wrong} Wait {} before the next try.", wording::duration(wait))
                        }
                    },
                ));
            }
            let account = app.find_account(&account.name)?;
            app.store.save_account(&Account { lockout: Lockout::default(), ..account });
            app.go(Route::LogIn, Step::Replace);
            app.tell("The account is unlocked. You have 3 new tries to log in.");
            Ok(())
        });
        Ok(())
    }

    /// It leaves the lock as it is: only the date of birth opens that.
    fn recover(&mut self, name: &str, code: String, password: &str) -> Result<(), Refusal> {
        let name = UserName::parse(name).blame(Field::Name)?;
        let claim = move |app: &Self| {
            let account = app.find_account(&name)?;
            let wrong = "That recovery code is wrong, or has been used or replaced.";
            account
                .has_recovery_code(&code)
                .then_some(account)
                .ok_or(wrong)
                .blame(Field::RecoveryCode)
        };
        let password = Password::parse(password, &claim(self)?.name).blame(Field::NewPassword)?;
        self.after_paint(move |app| {
            let mut account = Account { recovery: None, ..claim(app)? };
            account.set_password(&password, &mut app.rng).blame(Field::Screen)?;
            app.store.save_account(&account);
            app.go(Route::Unlock(account.name), Step::Replace);
            app.tell("Your password is reset. That code is used up: make a new one in Settings.");
            Ok(())
        });
        Ok(())
    }

    /// A login that stood in the way of another screen gives way to that screen.
    fn enter(&mut self, session: Session) {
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
