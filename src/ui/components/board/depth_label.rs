//! The words on a depth's tab or above its board.

use yew::prelude::*;

use crate::battleship::rules::{Depth, SIDE, VisibleBoard};
use crate::text::{Wording, t};
use crate::ui::components::Text;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) depth: Depth,
    /// `Boards` has the same prop.
    pub(super) guides_search: bool,
}

#[component]
pub(super) fn DepthLabel(&Props { ref board, depth, guides_search }: &Props) -> Html {
    let name = depth.words();
    let ships = board.ships.iter().filter(|ship| ship.start().depth() == depth).count();
    let hits = board.open_hits(depth);
    if board.is_own && ships > 0 {
        return html! { <Text text={t!("depth-with-ships", depth = name, ships = ships)} /> };
    }
    if !board.is_own && hits > 0 {
        return html! { <Text text={t!("depth-with-hits", depth = name, hits = hits)} /> };
    }
    let name_and_number = t!("depth-caption", depth = &name, number = depth.number());
    html! {
        <>
            // The number is for typed positions. A tab has no room for it beside a note.
            <span class={classes!(guides_search.then_some("beside-note"))}>{name_and_number}</span>
            if guides_search {
                <span class="name-alone" aria-hidden="true">{name}</span>
                {" "}{note(board, depth)}
            }
        </>
    }
}

fn note(board: &VisibleBoard, depth: Depth) -> Html {
    // A Carrier that is left last is on the surface by the rules, which is no news.
    if depth == Depth::Subsea
        && let Some(ship) = board.last_ship_only_at(depth)
    {
        return html! {
            <span class="search-note badge">
                <span aria-hidden="true">{t!("depth-has-last-ship")}</span>
                <span class="visually-hidden">{t!("depth-has-last-ship-spoken", ship = ship.words())}</span>
            </span>
        };
    }
    let cells = board.unstruck_cells(depth);
    html! {
        <span class="search-note">
            <Text text={t!("depth-cells-left", cells = cells)} />
            <svg viewBox={format!("0 0 {} 1", SIDE * SIDE)} preserveAspectRatio="none" aria-hidden="true">
                <rect width={cells.to_string()} height="1" />
            </svg>
        </span>
    }
}
