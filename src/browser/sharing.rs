//! Handing text to other apps.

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

pub(crate) async fn share(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    // It fails when the player closes the sheet, which needs no message.
    _ = JsFuture::from(window().navigator().share_with_data(&data)).await;
}
