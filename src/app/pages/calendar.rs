//! A month of daily hunts.

use crate::app::daily::DayStatus;
use crate::app::page::ReadOnly;
use crate::app::session::Session;
use crate::calendar::Day;

#[derive(Clone, PartialEq)]
pub(crate) struct CalendarPage {
    /// The first day of the month that is shown.
    pub(crate) month: Day,
    pub(crate) today: Day,
    /// A day that has not come has no status.
    pub(crate) days: Vec<(Day, Option<DayStatus>)>,
    /// A day of each of the months on either side, where there is one to go to.
    pub(crate) earlier: Option<Day>,
    pub(crate) later: Option<Day>,
}

impl CalendarPage {
    pub(in crate::app) fn open(month: Option<Day>, session: &Session) -> Self {
        let today = session.device.today();
        let month = month.unwrap_or(today).clamp(Day::EPOCH.min(today), today).first_of_month();
        let with_status = |day| (day, (day <= today).then(|| DayStatus::of(day, session)));
        Self {
            month,
            today,
            days: month.days_of_month().map(with_status).collect(),
            earlier: month.before().filter(|&day| day >= Day::EPOCH),
            later: month.days_of_month().last().and_then(Day::after).filter(|&day| day <= today),
        }
    }
}

impl ReadOnly for CalendarPage {}
