//! The tabs by which a phone shows one depth at a time.

use yew::prelude::*;

use crate::battleship::rules::{Depth, VisibleBoard};
use crate::browser::document;
use crate::text::{Wording, t};
use crate::ui::components::Text;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) shown: UseStateHandle<Depth>,
}

#[component]
pub(super) fn DepthTabs(Props { board, shown }: &Props) -> Html {
    let tabs = [(Depth::Surface, use_node_ref()), (Depth::Subsea, use_node_ref())];
    let onkeydown = {
        let (tabs, shown) = (tabs.clone(), shown.clone());
        move |event: KeyboardEvent| {
            let [surface, subsea] = &tabs;
            let (depth, node) = match (event.key().as_str(), *shown) {
                ("Home", _) | ("ArrowLeft" | "ArrowRight", Depth::Subsea) => surface,
                ("End", _) | ("ArrowLeft" | "ArrowRight", Depth::Surface) => subsea,
                _ => return,
            };
            event.prevent_default();
            shown.set(*depth);
            document::focus(node.cast());
        }
    };
    let show = |depth| {
        let shown = shown.setter();
        move |_| shown.set(depth)
    };
    html! {
        <div role="tablist" aria-label={t!("depths")} {onkeydown}>
            for (depth, node) in tabs {
                <button
                    ref={node}
                    type="button"
                    role="tab"
                    aria-selected={(**shown == depth).to_string()}
                    onclick={show(depth)}
                >
                    <Text text={label(board, depth)} />
                </button>
            }
        </div>
    }
}

/// With what the depth holds, or else with its number in a position.
fn label(board: &VisibleBoard, depth: Depth) -> String {
    let ships = board.ships.iter().filter(|ship| ship.start().depth() == depth).count();
    let hits = board.open_hits(depth);
    match board.is_own {
        true if ships > 0 => t!("depth-with-ships", depth = depth.words(), ships = ships),
        false if hits > 0 => t!("depth-with-hits", depth = depth.words(), hits = hits),
        _ => t!("depth-caption", depth = depth.words(), number = depth.number()),
    }
}
