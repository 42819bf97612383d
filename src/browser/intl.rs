//! What the browser knows of languages.

use js_sys::{Array, Date, Intl, JsString, Object, Reflect};
use wasm_bindgen::JsValue;

use super::window;
use crate::calendar::Day;
use crate::text::locale::Locale;

/// Gives the tags of the languages that the player reads, the best first.
pub(crate) fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub(crate) struct BrowserLocale {
    tag: String,
}

impl BrowserLocale {
    /// Some browsers give a tag such as `en-US@posix`, on which `Intl` would throw.
    pub(crate) fn new(tag: &str) -> Self {
        let is_out_of_place = |c: char| !c.is_ascii_alphanumeric() && c != '-';
        let valid_start = tag.split(is_out_of_place).next().unwrap_or(tag);
        Self { tag: valid_start.into() }
    }
}

impl Locale for BrowserLocale {
    fn day(&self, day: Day, options: &[(&str, &str)]) -> String {
        // A date with a time and no zone is read in the player's own zone.
        let noon = Date::new(&format!("{day}T12:00").into());
        noon.to_locale_date_string(&self.tag, &object(options)).into()
    }

    fn number(&self, number: f64, decimals: usize) -> String {
        let digits = &*decimals.to_string();
        let options =
            object(&[("minimumFractionDigits", digits), ("maximumFractionDigits", digits)]);
        let locales = Array::of1(&JsString::from(&*self.tag));
        let format = Intl::NumberFormat::new(&locales, &options).format();
        let Ok(written) = format.call1(&JsValue::NULL, &number.into()) else {
            return String::new();
        };
        written.as_string().unwrap_or_default()
    }
}

fn object(fields: &[(&str, &str)]) -> Object {
    let object = Object::new();
    for &(name, value) in fields {
        _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object
}
