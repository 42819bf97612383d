//! What the browser knows of languages.

use js_sys::{Date, Object, Reflect};

use crate::calendar::Day;

/// `options` are those of `Intl.DateTimeFormat`.
pub(crate) fn format_day(day: Day, language: &str, options: &[(&str, &str)]) -> String {
    let settings = Object::new();
    for &(name, value) in options {
        _ = Reflect::set(&settings, &name.into(), &value.into());
    }
    // With a time and no zone, it is read as the player's own.
    Date::new(&format!("{day}T12:00").into()).to_locale_date_string(language, &settings).into()
}
