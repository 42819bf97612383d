//! Making an account.

use crate::accounts::{Account, BirthDate, Password, UserName};
use crate::app::device::HistoryStep;
use crate::app::feedback::{Cause, Field, Refusal};
use crate::app::login;
use crate::app::page::{Handover, Next, Page, Update};
use crate::app::route::Route;
use crate::app::session::{Player, Session};
use crate::storage::{Belongings, Login, Owner};

#[derive(Clone, PartialEq)]
pub(crate) struct RegisterPage {
    /// What the guest has, which the new account is offered.
    pub(crate) offered: Belongings,
    /// Whether it is the guest who is registering. If not, the guest's games may be someone else's.
    pub(crate) is_guest: bool,
    pub(crate) expected_name: Option<UserName>,
}

/// The form's fields, as they were typed.
#[derive(Clone)]
pub(crate) struct Registration {
    pub(crate) name: String,
    pub(crate) birth_date: String,
    pub(crate) password: String,
    pub(crate) keeps_guest_games: bool,
}

impl RegisterPage {
    pub(in crate::app) fn open(handover: &Handover, session: &Session) -> Self {
        Self {
            offered: session.store.belongings(Owner::Guest),
            is_guest: session.player() == Some(&Player::Guest),
            expected_name: handover.user_name.clone(),
        }
    }
}

impl Page for RegisterPage {
    type Msg = Registration;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, form: Registration, session: &mut Session) -> Update {
        let name = UserName::parse(&form.name).map_err(Field::Name.blame(Cause::Name))?;
        check_is_free(&name, session)?;
        let birth_date = BirthDate::parse(&form.birth_date, session.device.today())
            .map_err(Field::BirthDate.blame(Cause::BirthDate))?;
        let password = Password::parse(&form.password, &name)
            .map_err(Field::NewPassword.blame(Cause::Password))?;
        let adopts = form.keeps_guest_games && !self.offered.is_empty();
        Ok(Next::after_paint(move |session| {
            let account = Account::new(name, birth_date, &password, &mut session.rng);
            create(account.map_err(Field::Page.blame(Cause::Hash))?, adopts, session)
        }))
    }

    fn handover(&self) -> Handover {
        Handover { user_name: self.expected_name.clone(), ..Handover::default() }
    }
}

fn create(mut account: Account, adopts_guest_games: bool, session: &mut Session) -> Update {
    let code = account.renew_recovery_code(&mut session.rng);
    check_is_free(&account.name, session)?;
    session.save_account(&account);
    if adopts_guest_games
        && let Err(error) = session.store.adopt_guest_games(Owner::Member(account.id))
    {
        session.feedback.refuse(Field::Page.refuse(Cause::GuestGamesLeft(error)));
    }
    session.log_in(Login::Member(account.name));
    session.notes.recovery_code = Some(code);
    session.device.ask_to_keep_storage();
    // The games screen has room for the code. For any other destination, a separate page shows the
    // code first.
    let next =
        if login::destination(session) == Route::Home { Route::Home } else { Route::RecoveryCode };
    Ok(Next::Go(next, HistoryStep::Replace))
}

fn check_is_free(name: &UserName, session: &Session) -> Result<(), Refusal> {
    let is_taken = session.store.account(name) != Ok(None)
        || session.store.account_names().iter().any(|taken| taken.looks_like(name));
    if name.is_reserved() {
        Err(Field::Name.refuse(Cause::NameReserved))
    } else if is_taken {
        Err(Field::Name.refuse(Cause::NameTaken(name.clone())))
    } else {
        Ok(())
    }
}
