//! A month of daily hunts.

use crate::app::daily::DayStatus;
use crate::app::page::ReadOnly;
use crate::app::session::Session;
use crate::battleship::game::DailyKind;
use crate::calendar::Day;

#[derive(Clone, PartialEq)]
pub(crate) struct CalendarPage {
    pub(crate) kind: DailyKind,
    /// The first day of the month that is shown.
    pub(crate) month: Day,
    pub(crate) today: Day,
    pub(crate) days: Vec<CalendarDay>,
    /// A day of each of the months on either side, where there is one to go to.
    pub(crate) earlier: Option<Day>,
    pub(crate) later: Option<Day>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct CalendarDay {
    pub(crate) day: Day,
    /// A day in the future has no status.
    pub(crate) status: Option<DayStatus>,
}

impl CalendarPage {
    pub(in crate::app) fn open(kind: DailyKind, month: Option<Day>, session: &Session) -> Self {
        let today = session.device.today();
        let month = month.unwrap_or(today).clamp(Day::EPOCH.min(today), today).first_of_month();
        let with_status = |day| CalendarDay {
            day,
            status: (day <= today).then(|| DayStatus::of(kind.on(day), session)),
        };
        Self {
            kind,
            month,
            today,
            days: month.days_of_month().map(with_status).collect(),
            earlier: month.before().filter(|&day| day >= Day::EPOCH),
            later: month.days_of_month().last().and_then(Day::after).filter(|&day| day <= today),
        }
    }

    /// Gives the latest day of this month whose hunt can still be played.
    pub(crate) fn latest_playable_day(&self) -> Option<Day> {
        let is_playable =
            |entry: &&CalendarDay| entry.status.is_some_and(|status| !status.is_done());
        self.days.iter().rev().find(is_playable).map(|entry| entry.day)
    }
}

impl ReadOnly for CalendarPage {}
