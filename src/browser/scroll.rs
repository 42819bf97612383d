//! Back, Forward and a reload return to where the page was scrolled.
//!
//! The browser's own restoration runs before Yew has rendered the page, which is too early. Instead,
//! a history entry's state holds a key, under which sessionStorage has the scroll position.

use std::cell::Cell;

use gloo_events::EventListener;
use js_sys::Math;
use web_sys::ScrollRestoration;

use super::window;

thread_local! {
    /// The scroll position to restore. It is cleared once it is reached, or at any input.
    static WANTED: Cell<Option<f64>> = const { Cell::new(None) };
}

/// This is called once, and lasts for the whole life of the page.
pub(crate) fn remember_places() {
    if let Ok(history) = window().history() {
        _ = history.set_scroll_restoration(ScrollRestoration::Manual);
    }
    let listen = |kind, react: fn()| EventListener::new(&window(), kind, move |_| react()).forget();
    listen("scroll", || _ = save_place());
    listen("popstate", || WANTED.set(saved_place()));
    for kind in ["pointerdown", "keydown", "wheel"] {
        listen(kind, || WANTED.set(None));
    }
    WANTED.set(saved_place());
}

/// This is called after each render, since a page such as a review grows to its length in steps.
pub(crate) fn return_to_place() {
    let Some(wanted) = WANTED.get() else { return };
    window().scroll_to_with_x_and_y(0.0, wanted);
    if window().scroll_y().is_ok_and(|reached| wanted - reached < 1.0) {
        WANTED.set(None);
    }
}

fn entry_key() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

fn new_entry_key() -> Option<String> {
    let key = format!("second-guess:scroll:{}", (Math::random() * f64::from(u32::MAX)) as u32);
    window().history().ok()?.replace_state(&key.as_str().into(), "").ok()?;
    Some(key)
}

fn save_place() -> Option<()> {
    let key = entry_key().or_else(new_entry_key)?;
    let place = window().scroll_y().ok()? as i32;
    window().session_storage().ok()??.set_item(&key, &place.to_string()).ok()
}

fn saved_place() -> Option<f64> {
    let place = window().session_storage().ok()??.get_item(&entry_key()?).ok()??;
    place.parse::<i32>().ok().map(f64::from)
}
