//! Where the last press fell. A control that reveals or destroys must not appear there, or a run of
//! presses would reach it, however slow they were.

use std::cell::Cell;

use web_sys::{Element, HtmlElement, PointerEvent};

/// How far a finger strays between the taps of a double-tap.
pub(super) const SPOT_PIXELS: f64 = 32.0;

/// In pixels from the window's top left corner.
#[derive(Clone, Copy)]
struct Spot {
    x: f64,
    y: f64,
}

thread_local! {
    static LAST: Cell<Option<Spot>> = const { Cell::new(None) };
}

pub(super) fn note_pointer(down: &PointerEvent) {
    LAST.set(Some(Spot { x: down.client_x().into(), y: down.client_y().into() }));
}

pub(super) fn note_key() {
    LAST.set(None);
}

/// If `control` has appeared under the last press, marks `mover` with `data-dodging` and gives it
/// the height of the press as `--press-y`. The style sheet then moves it away.
pub(crate) fn dodge_last_press(control: &Element, mover: &HtmlElement) {
    let Some(Spot { x, y }) = LAST.get() else { return };
    let edges = control.get_bounding_client_rect();
    let across = edges.left() - SPOT_PIXELS..=edges.right() + SPOT_PIXELS;
    let down = edges.top() - SPOT_PIXELS..=edges.bottom() + SPOT_PIXELS;
    if across.contains(&x) && down.contains(&y) {
        _ = mover.set_attribute("data-dodging", "");
        _ = mover.style().set_property("--press-y", &format!("{}px", y as i32));
    }
}
