//! Lets a finger or a mouse drag a ship from cell to cell.

use yew::prelude::*;

use super::grid::cell_of;
use crate::battleship::rules::Cell;
use crate::browser::input;

const MAIN_BUTTON: i16 = 0;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// This holds the cell that was grabbed and the one that the pointer is over, while they differ.
    pub(crate) drag: UseStateHandle<Option<(Cell, Cell)>>,
    pub(crate) ondrop: Callback<(Cell, Cell)>,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn DragArea(Props { drag, ondrop, children }: &Props) -> Html {
    let grabbed = use_mut_ref(|| None::<Cell>);
    let onpointerdown = {
        let grabbed = grabbed.clone();
        move |event: PointerEvent| *grabbed.borrow_mut() = grab(&event)
    };
    let drag_so_far = {
        let grabbed = grabbed.clone();
        move |event: &Event| {
            let from = (*grabbed.borrow())?;
            let to = cell_of(event)?;
            (from != to).then_some((from, to))
        }
    };
    let onpointermove = {
        let drag_so_far = drag_so_far.clone();
        let drag = drag.setter();
        move |event: PointerEvent| drag.set(drag_so_far(&event))
    };
    let drag = drag.setter();
    let let_go = Callback::from(move |_: PointerEvent| {
        grabbed.take();
        drag.set(None);
    });
    let onpointerup = {
        let let_go = let_go.clone();
        let ondrop = ondrop.clone();
        move |event: PointerEvent| {
            let dropped = drag_so_far(&event);
            let_go.emit(event);
            if let Some(dropped) = dropped {
                ondrop.emit(dropped);
            }
        }
    };
    html! {
        <div
            class="drag-area"
            {onpointerdown}
            {onpointermove}
            {onpointerup}
            onpointercancel={&let_go}
            onpointerleave={&let_go}
        >
            {children.clone()}
        </div>
    }
}

/// Gives the cell of a ship on which the pointer has come down.
fn grab(down: &PointerEvent) -> Option<Cell> {
    if down.button() != MAIN_BUTTON {
        return None;
    }
    let ship_cell = input::closest(down, "[data-ship]")?;
    // Otherwise a finger's events would all go to the cell where it came down.
    _ = ship_cell.release_pointer_capture(down.pointer_id());
    cell_of(down)
}
