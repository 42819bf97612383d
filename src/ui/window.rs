//! Hooks that pass the window's events and the clock's ticks on to the app.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::{Interval, Timeout};
use wasm_bindgen::JsCast;
use web_sys::{BeforeUnloadEvent, StorageEvent};
use yew::prelude::*;

use super::Sender;
use super::hooks::use_app;
use crate::app::{AppMsg, Route};
use crate::browser::{self, device, document, input};
use crate::storage;

/// A burst is a run of another tab's writes, each within this time of the last, as in an import.
const BURST_MILLISECONDS: u32 = 100;
/// This many writes of a burst each send `Sync` at once, which is enough for a move. The later
/// writes share one `Sync`, which is sent when the burst ends.
const WRITES_SYNCED_AT_ONCE: u32 = 3;
const MINUTE_MILLISECONDS: u32 = 60_000;
const FIELDS_THAT_TAKE_LETTERS: &str = "input:not([type=radio]), textarea, select";

#[hook]
pub(super) fn use_window_events(send: Sender<AppMsg>) {
    use_effect_with(send, |send| {
        let listen = |kind: &'static str, message: fn() -> AppMsg| {
            let send = send.clone();
            EventListener::new(&browser::window(), kind, move |_| _ = send.emit(message()))
        };
        let listeners = [
            listen("hashchange", || AppMsg::Open(Route::parse(&device::address()))),
            listen("pagehide", || AppMsg::Conceal),
            listen("pageshow", || AppMsg::Sync),
            listen_to_storage(send.clone()),
            // Browsers throttle a hidden tab's timers, so the clock is read again when it is shown.
            listen("visibilitychange", || AppMsg::Minute),
        ];
        let onminute = send.on(AppMsg::Minute);
        let clock = Interval::new(MINUTE_MILLISECONDS, move || onminute.emit(()));
        move || drop((listeners, clock))
    });
}

/// Sends `Sync` when another tab writes. Bursts are debounced, as a `Sync` may read every game.
fn listen_to_storage(send: Sender<AppMsg>) -> EventListener {
    let writes = Rc::new(Cell::new(0));
    let end_of_burst = Cell::new(None);
    EventListener::new(&browser::window(), "storage", move |event| {
        // There is no key when the site's data has been cleared.
        let key = event.unchecked_ref::<StorageEvent>().key();
        if key.is_some_and(|key| !storage::concerns_us(&key)) {
            return;
        }
        writes.set(writes.get() + 1);
        if writes.get() <= WRITES_SYNCED_AT_ONCE {
            send.emit(AppMsg::Sync);
        }
        let writes = writes.clone();
        let send = send.clone();
        // Dropping the previous `Timeout` cancels it.
        end_of_burst.set(Some(Timeout::new(BURST_MILLISECONDS, move || {
            if writes.take() > WRITES_SYNCED_AT_ONCE {
                send.emit(AppMsg::Sync);
            }
        })));
    })
}

/// Calls `onletter` for each `wanted` character typed on the page, except in a field or a dialog.
#[hook]
pub(super) fn use_letter_keys(wanted: fn(&char) -> bool, onletter: Callback<char>) {
    let app = use_app();
    use_effect_with((app.switches.letter_keys, onletter), move |(is_on, onletter)| {
        let onletter = onletter.clone();
        let onkeydown = move |event: &Event| {
            let Some(letter) = event.dyn_ref().and_then(input::character).filter(wanted) else {
                return;
            };
            let is_in_field = input::closest(event, FIELDS_THAT_TAKE_LETTERS).is_some();
            let is_dialog_open = document::find("dialog[open]").is_some();
            if !is_in_field && !is_dialog_open {
                event.prevent_default();
                onletter.emit(letter);
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener = is_on.then(|| {
            EventListener::new_with_options(&browser::window(), "keydown", options, onkeydown)
        });
        move || drop(listener)
    });
}

/// Has the browser ask before the tab is closed or reloaded.
#[hook]
pub(super) fn use_leave_warning(is_on: bool) {
    use_effect_with(is_on, |&is_on| {
        let options = EventListenerOptions::enable_prevent_default();
        let onbeforeunload = |event: &Event| {
            event.prevent_default();
            // Chrome before 119 asks only if this is set. No browser shows the word.
            event.unchecked_ref::<BeforeUnloadEvent>().set_return_value("unsaved");
        };
        let listener = is_on.then(|| {
            EventListener::new_with_options(
                &browser::window(),
                "beforeunload",
                options,
                onbeforeunload,
            )
        });
        move || drop(listener)
    });
}

/// Calls `ontick` after `delay` milliseconds. The timer restarts after each render.
#[hook]
pub(super) fn use_tick(delay: Option<u32>, ontick: Callback<()>) {
    use_effect(move || {
        let timer = delay.map(|delay| Timeout::new(delay, move || ontick.emit(())));
        move || drop(timer)
    });
}
