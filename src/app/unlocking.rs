//! The ways back into an account: the date of birth for a lock, and the code for a lost password.

use super::navigation::{Detour, Found};
use super::refusal::Blame;
use super::{App, Field, Refusal, Route, Screen, Step};
use crate::accounts::{Account, BirthDate, Lockout, Password, UserName};
use crate::wording;

impl App {
    pub(super) fn unlock_screen(&mut self, name: &UserName) -> Found {
        self.state.expected_name = name.to_string();
        match self.store.account(name) {
            Ok(Some(Account { name, lockout, .. })) if lockout.is_locked() => {
                Ok(Screen::Unlock { name, wait: lockout.wait(self.device.now()) })
            }
            _ => Err(Detour::To(Route::LogIn)),
        }
    }

    pub(super) fn unlock(&mut self, birth_date: &str) -> Result<(), Refusal> {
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
    pub(super) fn recover(
        &mut self,
        name: &str,
        code: String,
        password: &str,
    ) -> Result<(), Refusal> {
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
}
