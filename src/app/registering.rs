//! Making an account.

use super::refusal::Blame;
use super::{App, Field, Player, Refusal};
use crate::accounts::{Account, BirthDate, Password, UserName};
use crate::storage::{Owner, Session};

impl App {
    pub(super) fn register(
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
}
