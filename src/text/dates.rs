//! Days and months, as the player's language writes them.

use std::cell::Cell;

use crate::calendar::Day;

/// Writes a day in a language, with the options of `Intl.DateTimeFormat`.
type Format = fn(Day, &str, &[(&str, &str)]) -> String;

thread_local! {
    static FORMAT: Cell<Format> = const { Cell::new(|day, _, _| day.to_string()) };
}

/// The browser knows every language's calendar. Without one, a day is written as it is stored.
pub(crate) fn use_format(format: Format) {
    FORMAT.set(format);
}

fn write(day: Day, options: &[(&str, &str)]) -> String {
    FORMAT.get()(day, "en-GB", options)
}

pub(crate) fn day(day: Day) -> String {
    write(day, &[("dateStyle", "medium")])
}

pub(crate) fn month(day: Day) -> String {
    write(day, &[("month", "long"), ("year", "numeric")])
}

pub(crate) fn weekday(day: Day) -> String {
    write(day, &[("weekday", "short")])
}
