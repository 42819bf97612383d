//! Hands text to other apps, by the clipboard or the share sheet.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

use super::{navigator_has, window};
use crate::app::Route;

/// Gives the whole address of a route. A file on this disk has none that a friend could open.
pub(crate) fn public_address(route: &Route) -> Option<String> {
    let here = window().location().href().ok()?;
    if !here.starts_with("http") {
        return None;
    }
    let page = here.split(['?', '#']).next()?;
    Some(format!("{page}{route}"))
}

/// Says whether the text was copied.
pub(crate) async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text)).await.is_ok()
}

pub(crate) fn has_share_sheet() -> bool {
    navigator_has("share")
}

pub(crate) enum ShareOutcome {
    Sent,
    /// The player closed the share sheet unused.
    Cancelled,
    Failed,
}

pub(crate) async fn share(text: &str) -> ShareOutcome {
    match JsFuture::from(window().navigator().share_with_data(&share_data(text))).await {
        Ok(_) => ShareOutcome::Sent,
        Err(error) if error.unchecked_ref::<js_sys::Error>().name() == "AbortError" => {
            ShareOutcome::Cancelled
        }
        Err(_) => ShareOutcome::Failed,
    }
}

/// An address on the last line goes as `url`, since Firefox for Android drops `text`.
fn share_data(text: &str) -> ShareData {
    let data = ShareData::new();
    let (words, last_line) = text.rsplit_once('\n').unwrap_or(("", text));
    if last_line.starts_with("http") {
        data.set_url(last_line);
        if !words.is_empty() {
            data.set_text(words);
        }
    } else {
        data.set_text(text);
    }
    data
}
