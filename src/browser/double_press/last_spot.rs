//! Where on the screen the last press was. A control that reveals or destroys must not appear
//! there, or a run of presses would reach it, however slow they were.

use std::cell::Cell;

use web_sys::{Element, HtmlElement, MouseEvent, PointerEvent};

/// A finger strays this far between the taps of a double-tap.
const STRAY_PIXELS: f64 = 32.0;

/// A point, in pixels from the window's top left corner.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Spot {
    pub(super) x: f64,
    pub(super) y: f64,
}

impl Spot {
    pub(super) fn of(event: &MouseEvent) -> Self {
        Self { x: event.client_x().into(), y: event.client_y().into() }
    }

    pub(super) fn is_near(self, other: Self) -> bool {
        (self.x - other.x).hypot(self.y - other.y) <= STRAY_PIXELS
    }
}

thread_local! {
    static LAST: Cell<Option<Spot>> = const { Cell::new(None) };
}

pub(super) fn note_pointer(down: &PointerEvent) {
    LAST.set(Some(Spot::of(down)));
}

pub(super) fn note_key() {
    LAST.set(None);
}

/// If `control` has appeared under the last press, marks `mover` with `data-dodging` and sets
/// `--press-y` to the press's y coordinate. `styles/controls.css` then moves `mover` away.
pub(crate) fn dodge_last_press(control: &Element, mover: &HtmlElement) {
    let Some(Spot { x, y }) = LAST.get() else { return };
    let edges = control.get_bounding_client_rect();
    let across = edges.left() - STRAY_PIXELS..=edges.right() + STRAY_PIXELS;
    let down = edges.top() - STRAY_PIXELS..=edges.bottom() + STRAY_PIXELS;
    if across.contains(&x) && down.contains(&y) {
        _ = mover.set_attribute("data-dodging", "");
        _ = mover.style().set_property("--press-y", &format!("{}px", y as i32));
    }
}
