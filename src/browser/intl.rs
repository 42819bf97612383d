//! What the browser knows of languages.

use js_sys::{Array, Date, Intl, JsString, Object, Reflect};
use wasm_bindgen::JsValue;

use super::window;
use crate::calendar::Day;
use crate::text::locale::Locale;

/// Those that the player reads, the best first.
pub(crate) fn languages() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

pub(crate) struct BrowserLocale(String);

impl BrowserLocale {
    /// Some browsers give a tag such as `en-US@posix`, on which `Intl` would throw.
    pub(crate) fn new(tag: &str) -> Self {
        Self(
            tag.split(|c: char| !c.is_ascii_alphanumeric() && c != '-')
                .next()
                .unwrap_or(tag)
                .into(),
        )
    }
}

impl Locale for BrowserLocale {
    fn day(&self, day: Day, options: &[(&str, &str)]) -> String {
        // With a time and no zone, it is read as the player's own.
        let noon = Date::new(&format!("{day}T12:00").into());
        noon.to_locale_date_string(&self.0, &object(options)).into()
    }

    fn number(&self, number: f64, decimals: usize) -> String {
        let digits = &*decimals.to_string();
        let options =
            object(&[("minimumFractionDigits", digits), ("maximumFractionDigits", digits)]);
        let format =
            Intl::NumberFormat::new(&Array::of1(&JsString::from(&*self.0)), &options).format();
        format
            .call1(&JsValue::NULL, &number.into())
            .ok()
            .and_then(|it| it.as_string())
            .unwrap_or_default()
    }
}

fn object(fields: &[(&str, &str)]) -> Object {
    let object = Object::new();
    for &(name, value) in fields {
        _ = Reflect::set(&object, &name.into(), &value.into());
    }
    object
}
