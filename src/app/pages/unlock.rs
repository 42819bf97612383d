//! The page for a locked account. Three wrong passwords lock an account, and its owner's date of
//! birth unlocks it.

use crate::accounts::{Account, BirthDate, Lockout, UserName};
use crate::app::device::HistoryStep;
use crate::app::feedback::{Cause, Field, Notice, Refusal};
use crate::app::login;
use crate::app::page::{Handover, Next, Page, Redirect, Update};
use crate::app::route::Route;
use crate::app::session::Session;

#[derive(Clone, PartialEq)]
pub(crate) struct UnlockPage {
    pub(crate) name: UserName,
    /// The seconds until the next try is allowed.
    pub(crate) wait: u64,
}

/// The date of birth, as it was typed.
#[derive(Clone)]
pub(crate) struct TryBirthDate(pub(crate) String);

impl UnlockPage {
    pub(in crate::app) fn open(name: &UserName, session: &Session) -> Result<Self, Redirect> {
        match session.store.account(name) {
            Ok(Some(account)) if account.lockout.is_locked() => Ok(Self {
                wait: account.lockout.seconds_to_wait(session.device.now()),
                name: account.name,
            }),
            _ => Err(Redirect(Route::LogIn)),
        }
    }

    /// Reads the page again. A refusal that asks the player to wait is cleared when the wait is
    /// over.
    fn refresh(&self, session: &mut Session) -> Next {
        if Self::open(&self.name, session).is_ok_and(|page| page.wait == 0) {
            session.feedback.refusal.take_if(|refusal| refusal.message.cause.asks_to_wait());
        }
        Next::Refresh
    }
}

impl Page for UnlockPage {
    type Msg = TryBirthDate;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, TryBirthDate(typed): TryBirthDate, session: &mut Session) -> Update {
        let mut account = login::find_account(&self.name, session)?;
        let date = BirthDate::parse(&typed, session.device.today())
            .map_err(Field::BirthDate.blame(Cause::BirthDate))?;
        let now = session.device.now();
        let wait = account.lockout.seconds_to_wait(now);
        if wait > 0 {
            return Err(Field::BirthDate.refuse(Cause::TooManyWrongDates { wait }));
        }
        // Count the try before checking the hash, so that closing the tab cannot avoid the count.
        let before_try = account.lockout;
        account.lockout.count_date_try(now);
        session.save_account(&account);
        Ok(Next::after_paint(move |session| match account.was_born_on(date) {
            Ok(true) => {
                set_lockout(&account.name, Lockout::default(), session)?;
                session.feedback.tell(Notice::Unlocked);
                Ok(Next::Go(Route::LogIn, HistoryStep::Replace))
            }
            Ok(false) => {
                let wait = account.lockout.seconds_to_wait(now);
                session.feedback.refuse(Field::BirthDate.refuse(Cause::WrongBirthDate { wait }));
                Ok(Next::Refresh)
            }
            // The date could not be checked, so the try is not counted.
            Err(error) => {
                set_lockout(&account.name, before_try, session)?;
                Err(Field::Page.refuse(Cause::Hash(error)))
            }
        }))
    }

    /// The wait is counted down once a second.
    fn delay(&self, _: &Session) -> Option<u32> {
        (self.wait > 0).then_some(1000)
    }

    fn tick(&mut self, session: &mut Session) -> Next {
        self.refresh(session)
    }

    fn sync(&mut self, session: &mut Session) -> Next {
        self.refresh(session)
    }

    fn handover(&self) -> Handover {
        Handover { user_name: Some(self.name.clone()), ..Handover::default() }
    }
}

/// The account is read again, since another tab may have changed it while the hash was worked out.
fn set_lockout(name: &UserName, lockout: Lockout, session: &mut Session) -> Result<(), Refusal> {
    let account = login::find_account(name, session)?;
    session.save_account(&Account { lockout, ..account });
    Ok(())
}
