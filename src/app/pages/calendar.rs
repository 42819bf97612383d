//! A month of daily hunts.

use crate::app::Session;
use crate::app::daily::DayStatus;
use crate::app::page::ReadOnly;
use crate::calendar::Day;

#[derive(Clone, PartialEq)]
pub(crate) struct CalendarPage {
    /// Its first day.
    pub(crate) month: Day,
    pub(crate) today: Day,
    /// A day that has not come has no standing.
    pub(crate) days: Vec<(Day, Option<DayStatus>)>,
    /// A day of each of the months on either side, where there is one to go to.
    pub(crate) earlier: Option<Day>,
    pub(crate) later: Option<Day>,
}

impl CalendarPage {
    pub(in crate::app) fn open(month: Option<Day>, session: &Session) -> Self {
        let today = session.device.today();
        let month = month.unwrap_or(today).clamp(Day::EPOCH.min(today), today).first_of_month();
        let standing = |day| (day, (day <= today).then(|| DayStatus::of(day, session)));
        Self {
            month,
            today,
            days: month.month().map(standing).collect(),
            earlier: month.before().filter(|&day| day >= Day::EPOCH),
            later: month.month().last().and_then(Day::after).filter(|&day| day <= today),
        }
    }
}

impl ReadOnly for CalendarPage {}
