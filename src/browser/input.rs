//! Input that nobody meant: a held key's repeats, and a double-click's second click.

use std::cell::Cell;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

thread_local! {
    static WAS_TOUCH: Cell<bool> = const { Cell::new(false) };
}

/// Whether a finger made this click. Safari's clicks do not say, so the pointer is watched.
pub(crate) fn is_tap(click: &MouseEvent) -> bool {
    WAS_TOUCH.get() && click.detail() > 0
}

/// The character that a key types, unless it is a repeat or part of a shortcut.
pub(crate) fn character(key: &KeyboardEvent) -> Option<char> {
    let is_shortcut = key.ctrl_key() || key.alt_key() || key.meta_key();
    key.key().parse().ok().filter(|_| !is_shortcut && !key.repeat())
}

/// The event's target, or the nearest element around it, that matches.
pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// For the whole page and its whole life, since a second click can land on the next screen.
pub(crate) fn ignore_slips() {
    ignore("pointerdown", |event| {
        WAS_TOUCH.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "touch");
        false
    });
    ignore("click", |event| {
        let click: &MouseEvent = event.unchecked_ref();
        click.detail() == 2
            && !is_tap(click)
            && closest(event, "[data-repeatable], input, label").is_none()
    });
    ignore("keydown", |event| {
        // Autofill sends plain events under this name.
        let Some(key) = event.dyn_ref::<KeyboardEvent>().filter(|key| key.repeat()) else {
            return false;
        };
        key.key() == "Enter" || key.key() == " " && closest(event, "[role=gridcell]").is_some()
    });
}

fn ignore(kind: &'static str, is_slip: fn(&Event) -> bool) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = EventListener::new_with_options(&super::window(), kind, options, move |event| {
        if is_slip(event) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    listener.forget();
}
