//! A press is meant for what the player could see, so one that follows a change too soon is a slip.
//!
//! Times are the events' own stamps, which say when a press was made, however late it arrives.
//! Each `judge_` method says whether its event is a slip, and remembers it if it is not. A slip
//! starts the wait again, so a run of presses does what its first did, however long it lasts.

use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::answer;
use super::control::Control;
use super::last_spot::SPOT_PIXELS;
use crate::browser::input;

/// A slow double-tap takes 450 ms.
const SECOND_PRESS_MILLISECONDS: f64 = 500.0;
const RESEND_MILLISECONDS: f64 = 600.0;

#[derive(Default)]
pub(super) struct Presses {
    /// What has come down, and has yet to click.
    pointer: Option<Pointer>,
    last: Option<Press>,
    sent: Option<SentForm>,
}

#[derive(Clone, Copy)]
enum Pointer {
    Mouse,
    /// Or a pen.
    Finger {
        down: f64,
    },
}

struct Press {
    control: Control,
    by: Means,
    /// When it was made or, if it sent a form, answered.
    time: f64,
}

#[derive(PartialEq)]
enum Means {
    Mouse,
    Tap((i32, i32)),
    Key(String),
}

/// Kept until the player does anything else.
struct SentForm {
    form: Element,
    answered: f64,
}

impl Presses {
    pub(super) fn note_pointer(&mut self, down: &PointerEvent) {
        self.pointer = Some(match down.pointer_type().as_str() {
            "touch" | "pen" => Pointer::Finger { down: down.time_stamp() },
            _ => Pointer::Mouse,
        });
    }

    pub(super) fn note_input(&mut self, event: &Event) {
        self.sent = None;
        // A tick is the effect of the last press, not typing after it.
        if input::closest(event, "[type=radio], [type=checkbox]").is_none() {
            self.last = None;
        }
    }

    pub(super) fn note_answer(&mut self, time: f64) {
        if let Some(sent) = &mut self.sent {
            sent.answered = time;
            self.restart_wait(time);
        }
    }

    pub(super) fn judge_click(&mut self, click: &MouseEvent) -> bool {
        let control = Control::of(click);
        // A key clicks too, and a label hands its click on to its field. Neither is a new press.
        let by = match self.pointer.filter(|_| click.detail() > 0) {
            Some(Pointer::Mouse) => Some(Means::Mouse),
            Some(Pointer::Finger { .. }) => Some(Means::Tap(spot(click))),
            None => None,
        };
        let is_by_mouse = by == Some(Means::Mouse);
        let is_slip = self.is_second_tap(click) || is_by_mouse && self.is_further_click(click);
        self.pointer = None;
        if is_slip {
            self.restart_wait(click.time_stamp());
            return true;
        }
        // Another control may fill the form in, as a cell does. A mouse goes by its count alone.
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
            (self.last, self.sent) = (None, None);
            return false;
        }
        let (control, by, time) = (Control::of(key), Means::Key(key.key()), key.time_stamp());
        let is_slip = self.recent(time).filter(|first| first.by == by).is_some_and(|first| {
            // A key does not aim first, as a finger does, so one press has used the cell.
            control.as_ref().is_none_or(|it| it.has_replaced(&first.control) || it.is_cell())
        });
        if !is_slip {
            self.last = control.map(|control| Press { control, by, time });
        } else if !self.is_resending(input::closest(key, "form").as_ref(), time) {
            // A form's wait runs from its answer alone.
            self.restart_wait(time);
        }
        is_slip
    }

    pub(super) fn judge_submit(&mut self, submit: &Event) -> bool {
        let (form, time) = (input::closest(submit, "form"), submit.time_stamp());
        let is_slip = self.is_resending(form.as_ref(), time);
        if !is_slip {
            self.sent = form.map(|form| SentForm { form, answered: time });
        }
        is_slip
    }

    pub(super) fn is_second_tap(&self, tap: &MouseEvent) -> bool {
        let Some(Pointer::Finger { down: time }) = self.pointer.filter(|_| tap.detail() > 0) else {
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
                distance(spot(tap), *first_spot) <= SPOT_PIXELS
                    && Control::at(*first_spot).is_none_or(|it| !it.is_same_element(first))
            }
        }
    }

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
                && (answer::is_pending() || time - sent.answered < RESEND_MILLISECONDS)
        })
    }

    fn recent(&self, time: f64) -> Option<&Press> {
        self.last.as_ref().filter(|press| time - press.time < SECOND_PRESS_MILLISECONDS)
    }
}

fn spot(event: &MouseEvent) -> (i32, i32) {
    (event.client_x(), event.client_y())
}

fn distance(from: (i32, i32), to: (i32, i32)) -> f64 {
    f64::from(to.0 - from.0).hypot(f64::from(to.1 - from.1))
}
