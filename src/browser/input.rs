//! Reads what an input event means: a tap, a character, or the element that it is about.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use crate::keyboards;

thread_local! {
    static WAS_TOUCH: Cell<bool> = const { Cell::new(false) };
}

/// `is_tap` relies on this being called as each pointer goes down.
pub(super) fn note_pointer(down: &PointerEvent) {
    WAS_TOUCH.set(down.pointer_type() == "touch");
}

/// Says whether a finger made this click. Safari's `click` has no `pointerType`, so this goes by
/// the last `pointerdown`.
pub(crate) fn is_tap(click: &MouseEvent) -> bool {
    WAS_TOUCH.get() && click.detail() > 0
}

/// Gives the character that a key stands for, unless it is a repeat or part of a shortcut.
pub(crate) fn character(key: &KeyboardEvent) -> Option<char> {
    let is_shortcut = key.ctrl_key() || key.alt_key() || key.meta_key();
    if is_shortcut || key.repeat() {
        return None;
    }
    keyboards::character(&key.key(), &key.code())
}

/// Gives the event's target, or the nearest element around it, that matches.
pub(crate) fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}
