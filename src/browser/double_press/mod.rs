//! Stops input that nobody meant: a held key's repeats, and second presses.
//!
//! It is stopped at the window, since a second press can land on the next screen. A component
//! needs only these attributes. The first two may also be on an element around the controls.
//!
//! - `data-repeatable`: people press it again on purpose, even with a double-click.
//! - `data-once`: a press counts as changing it, though it may look the same afterwards.
//! - `data-busy`: it is in a form whose answer is still being worked out.

mod answer;
mod control;
mod last_spot;
mod second_press;

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, PointerEvent};

use self::answer::AnswerWatch;
pub(crate) use self::last_spot::dodge_last_press;
use self::second_press::Presses;
use super::input;

/// This is called once, and lasts for the whole life of the page.
pub(crate) fn ignore_double_presses() {
    let presses = Rc::new(RefCell::new(Presses::default()));
    let answered = presses.clone();
    let answer = AnswerWatch::new(move |time| answered.borrow_mut().note_answer(time));

    stop_if(&presses, "pointerdown", |presses, down: &PointerEvent| {
        input::note_pointer(down);
        last_spot::note_pointer(down);
        presses.note_pointer(down);
        false
    });
    // A tap moves the focus at this event, which can bring up a phone's keyboard.
    stop_if(&presses, "mousedown", |presses, down| presses.is_second_tap(down));
    stop_if(&presses, "click", Presses::judge_click);
    stop_if(&presses, "keydown", |presses, key: &KeyboardEvent| {
        last_spot::note_key();
        if ends_composition(key) {
            true
        } else if key.repeat() {
            would_press_again(key)
        } else {
            presses.judge_key(key)
        }
    });
    stop_if(&presses, "input", |presses, event: &Event| {
        presses.note_input(event);
        false
    });
    stop_if(&presses, "submit", move |presses, event: &Event| {
        let is_unmeant = presses.judge_submit(event);
        if !is_unmeant {
            answer.start();
        }
        is_unmeant
    });
}

/// Recognises the Enter with which an input method picks a word. Safari sends it just after the
/// composition, where it can be told only by its code.
fn ends_composition(key: &KeyboardEvent) -> bool {
    const INPUT_METHOD: u32 = 229;
    key.key() == "Enter" && (key.is_composing() || key.key_code() == INPUT_METHOD)
}

fn would_press_again(held: &KeyboardEvent) -> bool {
    match held.key().as_str() {
        "Enter" => true,
        " " => input::closest(held, "[role=gridcell]").is_some(),
        _ => false,
    }
}

/// Shows each event of this kind to `is_unmeant` before the page sees it, and stops those it picks.
fn stop_if<E: JsCast>(
    presses: &Rc<RefCell<Presses>>,
    kind: &'static str,
    is_unmeant: impl Fn(&mut Presses, &E) -> bool + 'static,
) {
    let presses = presses.clone();
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = EventListener::new_with_options(&super::window(), kind, options, move |event| {
        // The cast can fail: autofill sends plain events under the name `keydown`.
        if event.dyn_ref().is_some_and(|event| is_unmeant(&mut presses.borrow_mut(), event)) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    listener.forget();
}
