//! Points in time and calendar days. Nothing here reads the clock: callers pass the time in.

use std::fmt;

use time::{Date, Month};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Timestamp(pub(crate) u64);

/// A valid calendar date. Its text form is `2026-12-25`, which is also used in hashes and saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(Date);

impl Day {
    pub(crate) const EPOCH: Self = Self(time::OffsetDateTime::UNIX_EPOCH.date());

    pub(crate) fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        Date::from_calendar_date(year.into(), Month::try_from(month).ok()?, day).ok().map(Self)
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
    }

    pub(crate) fn year(self) -> i32 {
        self.0.year()
    }

    pub(crate) fn before(self) -> Option<Self> {
        self.0.previous_day().map(Self)
    }

    pub(crate) fn after(self) -> Option<Self> {
        self.0.next_day().map(Self)
    }

    pub(crate) fn day_of_month(self) -> u8 {
        self.0.day()
    }

    /// Monday is 0 and Sunday is 6.
    pub(crate) fn weekday(self) -> u8 {
        self.0.weekday().number_days_from_monday()
    }

    pub(crate) fn first_of_month(self) -> Self {
        self.0.replace_day(1).map_or(self, Self)
    }

    /// Lists every day of the month that this day is in.
    pub(crate) fn days_of_month(self) -> impl Iterator<Item = Self> {
        let days = std::iter::successors(Some(self.first_of_month()), |day| day.after());
        days.take_while(move |day| day.0.month() == self.0.month())
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.0.to_calendar_date();
        write!(f, "{year:04}-{:02}-{day:02}", u8::from(month))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_real_dates_are_days() {
        assert_eq!(Day::parse("2000-02-29").unwrap().to_string(), "2000-02-29");
        for text in ["1900-02-29", "2023-04-31", "2023-13-01", "2023-00-01", "2023-01", "", "x"] {
            assert_eq!(Day::parse(text), None, "{text}");
        }
    }

    #[test]
    fn the_day_before_crosses_a_year() {
        assert_eq!(Day::parse("2027-01-01").unwrap().before(), Day::parse("2026-12-31"));
    }
}
