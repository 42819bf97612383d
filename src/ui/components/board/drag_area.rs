//! Dragging a ship from cell to cell, by finger or mouse.

use web_sys::Element;
use yew::prelude::*;

use super::grid::cell_of;
use crate::battleship::rules::Cell;
use crate::browser::input;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// Kept at the cell that was grabbed and the one that it is over, while they differ.
    pub(crate) drag: UseStateHandle<Option<(Cell, Cell)>>,
    pub(crate) ondrop: Callback<(Cell, Cell)>,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn DragArea(Props { drag, ondrop, children }: &Props) -> Html {
    let grabbed = use_mut_ref(|| None::<Cell>);
    let onpointerdown = {
        let grabbed = grabbed.clone();
        move |event: PointerEvent| {
            let ship = input::closest(&event, "[data-ship]").filter(|_| event.button() == 0);
            // Or a finger's events would all go to the cell where it came down.
            let release = |cell: &Element| _ = cell.release_pointer_capture(event.pointer_id());
            grabbed.replace(ship.inspect(release).and_then(|_| cell_of(&event)));
        }
    };
    let span = {
        let grabbed = grabbed.clone();
        move |event: &Event| grabbed.borrow().zip(cell_of(event)).filter(|(from, to)| from != to)
    };
    let onpointermove = {
        let (span, drag) = (span.clone(), drag.setter());
        move |event: PointerEvent| drag.set(span(&event))
    };
    let drag = drag.setter();
    let cancel = Callback::from(move |_: PointerEvent| {
        grabbed.take();
        drag.set(None);
    });
    let onpointerup = {
        let (cancel, ondrop) = (cancel.clone(), ondrop.clone());
        move |event: PointerEvent| {
            let dropped = span(&event);
            cancel.emit(event);
            dropped.into_iter().for_each(|dropped| ondrop.emit(dropped));
        }
    };
    html! {
        <div
            class="drag-area"
            {onpointerdown}
            {onpointermove}
            {onpointerup}
            onpointercancel={&cancel}
            onpointerleave={&cancel}
        >
            {children.clone()}
        </div>
    }
}
