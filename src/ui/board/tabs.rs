//! The tabs by which a phone shows one depth at a time.

use yew::prelude::*;

use super::sea::{Board, Side};
use crate::battleship::Depth;
use crate::browser::page;
use crate::wording;

pub(super) fn tabs(board: &Board, shown: &UseStateHandle<Depth>) -> Html {
    let tab = |&depth: &Depth| {
        let (is_shown, turn) = (**shown == depth, shown.setter());
        html! {
            <button type="button" role="tab" aria-selected={is_shown.to_string()} onclick={move |_| turn.set(depth)}>
                {format!("{} · {}", depth.name(), note(board, depth))}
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
            {board.rules.depths().iter().map(tab).collect::<Vec<Html>>()}
        </div>
    }
}

/// What a depth holds, or else its number in a position.
fn note(board: &Board, depth: Depth) -> String {
    let ships = board.picture.ships.iter().filter(|ship| ship.start().depth() == depth);
    let (number, noun) = match board.side {
        Side::Enemy => (board.picture.open_hits(depth), "hit"),
        _ => (ships.count(), "ship"),
    };
    if number > 0 { wording::count(number, noun) } else { format!("depth {}", depth.number()) }
}
