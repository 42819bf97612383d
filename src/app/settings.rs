//! Changing the preferences, the account, and what the opponents remember.

use super::refusal::Blame;
use super::{App, Cue, Field, Lesson, Refusal, Screen, Setting};
use crate::accounts::{Account, Password};

impl App {
    pub(super) fn settings_screen(&mut self) -> Screen {
        self.check_room();
        Screen::Settings { prunable: self.store.library(self.owner()).prunable().len() }
    }

    pub(super) fn set(&mut self, setting: Setting) {
        let preferences = &mut self.state.preferences;
        match setting {
            Setting::Theme(theme) => preferences.theme = theme,
            Setting::Sound(is_on) => preferences.has_sound = is_on,
            Setting::Pace(pace) => preferences.pace = pace,
        }
        self.store.save_preferences(preferences);
        if matches!(setting, Setting::Sound(_)) {
            self.sound(Cue::Win);
        }
    }

    pub(super) fn forget(&mut self, lesson: Lesson) {
        self.change_profile(|profile| match lesson {
            Lesson::Rounds => profile.lessons.rounds.clear(),
            Lesson::Fleets => profile.lessons.forget_fleets(),
        });
        self.tell(match lesson {
            Lesson::Rounds => "Mind Reader has forgotten your earlier games.",
            Lesson::Fleets => "Admiral has forgotten where you hide.",
        });
    }

    pub(super) fn change_password(&mut self, current: String, new: &str) -> Result<(), Refusal> {
        let Some(account) = self.state.account() else { return Ok(()) };
        let new = Password::parse(new, &account.name).blame(Field::NewPassword)?;
        self.change_account(current, Field::CurrentPassword, move |app, account| {
            account.set_password(&new, &mut app.rng).blame(Field::NewPassword)?;
            app.tell("Your password is changed.");
            Ok(())
        });
        Ok(())
    }

    /// It asks for the password, since a code is as good as one.
    pub(super) fn renew_recovery_code(&mut self, password: String) {
        self.change_account(password, Field::Password, |app, account| {
            app.state.recovery_code = Some(account.renew_recovery_code(&mut app.rng));
            app.tell("You have a new recovery code. The old one no longer works.");
            Ok(())
        });
    }

    fn change_account(
        &mut self,
        password: String,
        field: Field,
        change: impl FnOnce(&mut Self, &mut Account) -> Result<(), Refusal> + 'static,
    ) {
        let Some(name) = self.state.account().map(|account| account.name.clone()) else { return };
        self.after_paint(move |app| {
            let mut account = app.find_account(&name)?;
            if !account.has_password(&password) {
                return Err(field.refuse("That is not your current password."));
            }
            change(app, &mut account)?;
            app.store.save_account(&account);
            app.state.entries += 1;
            Ok(())
        });
    }

    pub(super) fn delete_account(&mut self) {
        let Some(account) = self.state.account().cloned() else { return };
        // First, or a login left behind would open the next account to have this name.
        self.log_out();
        self.store.delete_account(&account);
        self.tell(format!("The account {} and its games are deleted.", account.name));
    }
}
