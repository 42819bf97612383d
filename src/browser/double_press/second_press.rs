//! Tells a second press from a new one. A press is *unmeant* if it comes so soon after the screen
//! changed that the player cannot have seen the change.
//!
//! Times are the events' `timeStamp`s, which say when a press was made, however late it arrives.
//! Each `judge_` method says whether its event is unmeant, and remembers it otherwise. An unmeant
//! press starts the wait again, so a run of presses does what its first did, however long it lasts.

use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::answer;
use super::control::Control;
use super::last_spot::Spot;
use crate::browser::input;

/// A slow double-tap takes 450 ms.
const SECOND_PRESS_MILLISECONDS: f64 = 500.0;
const RESEND_MILLISECONDS: f64 = 600.0;

#[derive(Default)]
pub(super) struct Presses {
    /// This pointer has come down, and has yet to click.
    pointer: Option<Pointer>,
    last: Option<Press>,
    sent: Option<SentForm>,
}

#[derive(Clone, Copy)]
enum Pointer {
    Mouse,
    /// A pen counts as a finger.
    Finger {
        down_at: f64,
    },
}

struct Press {
    control: Control,
    by: Means,
    /// The wait runs from this time: when the press was made or, if it sent a form, answered.
    time: f64,
}

#[derive(PartialEq)]
enum Means {
    Mouse,
    Tap(Spot),
    Key(String),
}

/// A form that was sent is remembered until the player does anything else.
struct SentForm {
    form: Element,
    answered_at: f64,
}

impl Presses {
    pub(super) fn note_pointer(&mut self, down: &PointerEvent) {
        self.pointer = Some(match down.pointer_type().as_str() {
            "touch" | "pen" => Pointer::Finger { down_at: down.time_stamp() },
            _ => Pointer::Mouse,
        });
    }

    pub(super) fn note_input(&mut self, event: &Event) {
        self.sent = None;
        // A radio's or checkbox's `input` event comes from the last press, and is not typing.
        if input::closest(event, "[type=radio], [type=checkbox]").is_none() {
            self.last = None;
        }
    }

    pub(super) fn note_answer(&mut self, time: f64) {
        if let Some(sent) = &mut self.sent {
            sent.answered_at = time;
            self.restart_wait(time);
        }
    }

    pub(super) fn judge_click(&mut self, click: &MouseEvent) -> bool {
        let control = Control::of(click);
        let by = self.pointer_behind(click).map(|pointer| match pointer {
            Pointer::Mouse => Means::Mouse,
            Pointer::Finger { .. } => Means::Tap(Spot::of(click)),
        });
        let is_by_mouse = by == Some(Means::Mouse);
        let is_unmeant = self.is_second_tap(click) || (is_by_mouse && self.is_further_click(click));
        self.pointer = None;
        if is_unmeant {
            self.restart_wait(click.time_stamp());
            return true;
        }
        // Another control may fill the form in, as a cell does. A mouse is judged by click count.
        if is_by_mouse || control.as_ref().and_then(Control::form).is_none() {
            self.sent = None;
        }
        if let Some(by) = by {
            self.last = control.map(|control| Press { control, by, time: click.time_stamp() });
        }
        false
    }

    pub(super) fn judge_key(&mut self, key: &KeyboardEvent) -> bool {
        if !matches!(key.key().as_str(), "Enter" | " ") {
            self.last = None;
            self.sent = None;
            return false;
        }
        let control = Control::of(key);
        let by = Means::Key(key.key());
        let time = key.time_stamp();
        let is_unmeant = match (self.recent(time), &control) {
            (None, _) => false,
            (Some(first), None) => first.by == by,
            // A key does not aim first, as a finger does, so one press has used the cell.
            (Some(first), Some(control)) => {
                first.by == by && (control.has_replaced(&first.control) || control.is_cell())
            }
        };
        if !is_unmeant {
            self.last = control.map(|control| Press { control, by, time });
        } else if !self.is_resending(input::closest(key, "form").as_ref(), time) {
            // A form's wait runs from its answer alone.
            self.restart_wait(time);
        }
        is_unmeant
    }

    pub(super) fn judge_submit(&mut self, submit: &Event) -> bool {
        let form = input::closest(submit, "form");
        let time = submit.time_stamp();
        let is_unmeant = self.is_resending(form.as_ref(), time);
        if !is_unmeant {
            self.sent = form.map(|form| SentForm { form, answered_at: time });
        }
        is_unmeant
    }

    pub(super) fn is_second_tap(&self, tap: &MouseEvent) -> bool {
        let Some(Pointer::Finger { down_at: time }) = self.pointer_behind(tap) else {
            return false;
        };
        let control = Control::of(tap);
        if self.is_resending(control.as_ref().and_then(Control::form).as_ref(), time) {
            return true;
        }
        let Some(Press { control: first, by: Means::Tap(first_spot), .. }) = self.recent(time)
        else {
            return false;
        };
        match control {
            Some(control) if control.is_same_element(first) => control.has_replaced(first),
            // A neighbour is a fair target while the first control is still where it was.
            _ => {
                let now_there = Control::at(*first_spot);
                let is_first_there = now_there.is_some_and(|there| there.is_same_element(first));
                Spot::of(tap).is_near(*first_spot) && !is_first_there
            }
        }
    }

    /// A key clicks too, and a label hands its click on to its field. Neither has a pointer behind it.
    fn pointer_behind(&self, click: &MouseEvent) -> Option<Pointer> {
        if click.detail() > 0 { self.pointer } else { None }
    }

    /// The system counts a mouse's run of clicks, and gives the count as a click's `detail`.
    fn is_further_click(&self, click: &MouseEvent) -> bool {
        let (Some(control), Some(first)) = (Control::of(click), &self.last) else {
            return click.detail() > 1;
        };
        let is_replaced = control.has_replaced(&first.control);
        match click.detail() {
            ..=1 => false,
            2 => is_replaced || !control.is_repeatable(),
            // Whoever goes on clicking a button that stays as it is, such as a weapon, means it.
            _ => is_replaced || control.form().is_some(),
        }
    }

    fn restart_wait(&mut self, time: f64) {
        if let Some(press) = &mut self.last {
            press.time = time;
        }
    }

    fn is_resending(&self, form: Option<&Element>, time: f64) -> bool {
        self.sent.as_ref().is_some_and(|sent| {
            Some(&sent.form) == form
                && (answer::is_pending() || time - sent.answered_at < RESEND_MILLISECONDS)
        })
    }

    fn recent(&self, time: f64) -> Option<&Press> {
        self.last.as_ref().filter(|press| time - press.time < SECOND_PRESS_MILLISECONDS)
    }
}
