//! Dates and numbers, as the player's language and region write them.

use std::cell::RefCell;

use crate::calendar::Day;

/// In a browser, `Intl` does this for one locale.
pub(crate) trait Locale {
    /// `options` are those of `Intl.DateTimeFormat`.
    fn day(&self, day: Day, options: &[(&str, &str)]) -> String;
    fn number(&self, number: f64, decimals: usize) -> String;
}

/// With no browser, dates and numbers are written as they are stored.
struct Plain;

impl Locale for Plain {
    fn day(&self, day: Day, _: &[(&str, &str)]) -> String {
        day.to_string()
    }

    fn number(&self, number: f64, decimals: usize) -> String {
        format!("{number:.decimals$}")
    }
}

thread_local! {
    static LOCALE: RefCell<Box<dyn Locale>> = RefCell::new(Box::new(Plain));
}

pub(crate) fn use_locale(locale: impl Locale + 'static) {
    LOCALE.set(Box::new(locale));
}

pub(super) fn number(number: f64, decimals: usize) -> String {
    LOCALE.with_borrow(|locale| locale.number(number, decimals))
}

pub(crate) fn day(day: Day) -> String {
    LOCALE.with_borrow(|locale| locale.day(day, &[("dateStyle", "medium")]))
}

pub(crate) fn month(day: Day) -> String {
    LOCALE.with_borrow(|locale| locale.day(day, &[("month", "long"), ("year", "numeric")]))
}

pub(crate) fn weekday(day: Day) -> String {
    LOCALE.with_borrow(|locale| locale.day(day, &[("weekday", "short")]))
}
