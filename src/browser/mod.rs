//! The browser's APIs: `Device`, `StorageBackend` and `Locale`, and functions for the components.

pub(crate) mod device;
pub(crate) mod document;
pub(crate) mod double_press;
pub(crate) mod fields;
pub(crate) mod files;
pub(crate) mod input;
pub(crate) mod intl;
pub(crate) mod loader;
pub(crate) mod local_storage;
pub(crate) mod scroll;
pub(crate) mod sharing;
mod sound;

use wasm_bindgen::{JsValue, UnwrapThrowExt};
use web_sys::{MediaQueryList, Window};

pub(crate) fn window() -> Window {
    web_sys::window().unwrap_throw()
}

/// Checks for a property of `navigator`, since calling a missing API throws. For example, a page
/// served over plain HTTP has no `clipboard`.
fn navigator_has(feature: &str) -> bool {
    JsValue::from_str(feature).js_in(&window().navigator())
}

pub(crate) fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}
