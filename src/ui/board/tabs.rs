//! The tabs by which a phone shows one depth at a time.

use yew::prelude::*;

use crate::battleship::rules::Depth;
use crate::browser::page;

/// Each depth comes with a note to show after its name.
pub(super) fn tabs(depths: Vec<(Depth, String)>, shown: &UseStateHandle<Depth>) -> Html {
    let tab = |(depth, note): (Depth, String)| {
        let (is_shown, turn) = (**shown == depth, shown.setter());
        html! {
            <button type="button" role="tab" aria-selected={is_shown.to_string()} onclick={move |_| turn.set(depth)}>
                {format!("{} · {note}", depth.name())}
            </button>
        }
    };
    let onkeydown = |event: KeyboardEvent| {
        let next = match event.key().as_str() {
            "ArrowLeft" | "ArrowRight" => "[role=tab][aria-selected=false]",
            "Home" => "[role=tab]:first-child",
            "End" => "[role=tab]:last-child",
            _ => return,
        };
        event.prevent_default();
        page::focus(page::find(next).inspect(|tab| tab.click()));
    };
    html! {
        <div role="tablist" aria-label="Depth" {onkeydown}>
            {depths.into_iter().map(tab).collect::<Vec<Html>>()}
        </div>
    }
}
