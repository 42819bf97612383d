//! Input that nobody meant: a held key's repeats, and second presses.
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

/// For the whole page and its whole life.
pub(crate) fn ignore_all() {
    let presses = Rc::new(RefCell::new(Presses::default()));
    let answered = presses.clone();
    let answer = AnswerWatch::new(move |time| answered.borrow_mut().note_answer(time));

    ignore(&presses, "pointerdown", |presses, down: &PointerEvent| {
        input::note_pointer(down);
        last_spot::note_pointer(down);
        presses.note_pointer(down);
        false
    });
    // A tap moves the focus at this event, which can bring up a phone's keyboard.
    ignore(&presses, "mousedown", |presses, down| presses.is_second_tap(down));
    ignore(&presses, "click", Presses::judge_click);
    ignore(&presses, "keydown", |presses, key: &KeyboardEvent| {
        last_spot::note_key();
        match key.repeat() {
            _ if ends_composition(key) => true,
            true => would_press_again(key),
            false => presses.judge_key(key),
        }
    });
    ignore(&presses, "input", |presses, event: &Event| {
        presses.note_input(event);
        false
    });
    ignore(&presses, "submit", move |presses, event: &Event| {
        let is_slip = presses.judge_submit(event);
        if !is_slip {
            answer.start();
        }
        is_slip
    });
}

/// The Enter with which an input method picks a word. Safari sends it just after the composition,
/// and it can be told only by its code.
fn ends_composition(key: &KeyboardEvent) -> bool {
    const INPUT_METHOD: u32 = 229;
    key.key() == "Enter" && (key.is_composing() || key.key_code() == INPUT_METHOD)
}

fn would_press_again(held: &KeyboardEvent) -> bool {
    held.key() == "Enter" || held.key() == " " && input::closest(held, "[role=gridcell]").is_some()
}

fn ignore<E: JsCast>(
    presses: &Rc<RefCell<Presses>>,
    kind: &'static str,
    is_slip: impl Fn(&mut Presses, &E) -> bool + 'static,
) {
    let presses = presses.clone();
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = EventListener::new_with_options(&super::window(), kind, options, move |event| {
        // The cast can fail: autofill sends plain events under the name `keydown`.
        if event.dyn_ref().is_some_and(|event| is_slip(&mut presses.borrow_mut(), event)) {
            event.prevent_default();
            event.stop_propagation();
        }
    });
    listener.forget();
}
