//! A locked account, which its date of birth opens.

use crate::accounts::{Account, BirthDate, Lockout, UserName};
use crate::app::page::{Next, Page, Update};
use crate::app::router::Instead;
use crate::app::{Cause, Field, HistoryStep, Notice, Route, Session};

#[derive(Clone, PartialEq)]
pub(crate) struct UnlockPage {
    pub(crate) name: UserName,
    /// Seconds until the next try.
    pub(crate) wait: u64,
}

/// As it was typed.
#[derive(Clone)]
pub(crate) struct TryBirthDate(pub(crate) String);

impl UnlockPage {
    pub(in crate::app) fn open(name: &UserName, session: &mut Session) -> Result<Self, Instead> {
        session.expected_name = Some(name.clone());
        match session.store.account(name) {
            Ok(Some(Account { name, lockout, .. })) if lockout.is_locked() => {
                let wait = lockout.wait(session.device.now());
                if wait == 0 {
                    session.feedback.refusal.take_if(|refusal| refusal.1.cause.asks_to_wait());
                }
                Ok(Self { name, wait })
            }
            _ => Err(Instead::Redirect(Route::LogIn)),
        }
    }
}

impl Page for UnlockPage {
    type Msg = TryBirthDate;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, TryBirthDate(typed): TryBirthDate, session: &mut Session) -> Update {
        let (mut account, now) = (session.find_account(&self.name)?, session.device.now());
        let date = BirthDate::parse(&typed, session.device.today())
            .map_err(Field::BirthDate.blame(Cause::BirthDate))?;
        if let wait @ 1.. = account.lockout.wait(now) {
            return Err(Field::BirthDate.refuse(Cause::TooManyWrongDates { wait }));
        }
        let untried = account.lockout;
        account.lockout.count_date_try(now);
        session.store.save_account(&account);
        Ok(Next::after_paint(move |session| {
            let is_right = account.was_born_on(date);
            if is_right == Ok(false) {
                let wait = account.lockout.wait(now);
                session.feedback.refuse(Field::BirthDate.refuse(Cause::WrongBirthDate { wait }));
                return Ok(Next::Refresh);
            }
            // A date that could not be checked is no try.
            let lockout = if is_right.is_ok() { Lockout::default() } else { untried };
            let account = session.find_account(&account.name)?;
            session.store.save_account(&Account { lockout, ..account });
            is_right.map_err(Field::Page.blame(Cause::Hash))?;
            session.feedback.tell(Notice::Unlocked);
            Ok(Next::Go(Route::LogIn, HistoryStep::Replace))
        }))
    }

    fn delay(&self, _: &Session) -> Option<u32> {
        (self.wait > 0).then_some(1000)
    }

    fn tick(&mut self, _: &mut Session) -> Next {
        Next::Refresh
    }
}
