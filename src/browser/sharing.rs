//! Handing text to other apps.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::{navigator_has, window};
use crate::app::Route;

/// The whole address of a route. A file on this disk has none that a friend could open.
pub(crate) fn public_address(route: &Route) -> Option<String> {
    let here = window().location().href().ok().filter(|here| here.starts_with("http"))?;
    Some(format!("{}{route}", here.split(['?', '#']).next()?))
}

/// Whether it worked.
pub(crate) async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub(crate) fn has_share_sheet() -> bool {
    navigator_has("share")
}

/// Whether it worked, or the player closed the sheet.
pub(crate) async fn share(text: &str) -> bool {
    let data = ShareData::new();
    data.set_text(text);
    match JsFuture::from(window().navigator().share_with_data(&data)).await {
        Ok(_) => true,
        Err(error) => error.unchecked_ref::<js_sys::Error>().name() == "AbortError",
    }
}
