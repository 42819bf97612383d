//! The ways in and out of an account, and its backup.

use crate::journeys::prelude::*;
use crate::storage::testing::text_file;

impl Tab {
    pub(crate) fn register(&mut self, name: &str, password: &str, keeps: bool) -> &mut Self {
        let name = name.into();
        let birth_date = BORN.into();
        let password = password.into();
        self.at("#/register");
        self.act(Registration { name, birth_date, password, keeps_guest_games: keeps })
    }

    fn at_login(&mut self) -> &mut Self {
        if matches!(self.page(), OpenPage::LogIn(_)) { self } else { self.go("#/login") }
    }

    pub(crate) fn log_in(&mut self, name: &str, password: &str) -> &mut Self {
        self.at_login().act(LogIn::LogIn { name: name.into(), password: password.into() })
    }

    pub(crate) fn play_as_guest(&mut self) -> &mut Self {
        self.at_login().act(LogIn::PlayAsGuest)
    }

    pub(crate) fn log_out(&mut self) -> &mut Self {
        self.act(AppMsg::LogOut)
    }

    pub(crate) fn lock(&mut self, name: &str) -> &mut Self {
        self.log_in(name, "wrong").log_in(name, "wrong").log_in(name, "wrong")
    }

    pub(crate) fn unlock(&mut self, birth_date: &str) -> &mut Self {
        self.act(TryBirthDate(birth_date.into()))
    }

    pub(crate) fn recover(&mut self, code: &str, password: &str) -> &mut Self {
        let name = "mira".into();
        let code = code.into();
        let password = password.into();
        self.at("#/recover").act(Recovery { name, code, password })
    }

    pub(crate) fn export(&mut self) -> String {
        self.set(Settings::Export).effects.borrow().download.1.clone()
    }

    pub(crate) fn import(&mut self, file: &str) -> &mut Self {
        match self.session().player() {
            Some(_) => self.set(Settings::Import(Import::File(Ok(text_file(file))))),
            None => self.at_login().act(LogIn::Import(Import::File(Ok(text_file(file))))),
        }
    }
}
