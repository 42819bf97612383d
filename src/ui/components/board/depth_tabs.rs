//! The tabs by which a phone shows one depth at a time.

use yew::prelude::*;

use crate::battleship::rules::{Depth, VisibleBoard};
use crate::browser::document;
use crate::text::{Wording, t};
use crate::ui::components::Text;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) shown: Depth,
    pub(super) onturn: Callback<Depth>,
}

#[component]
pub(super) fn DepthTabs(&Props { ref board, shown, ref onturn }: &Props) -> Html {
    let tabs = [(Depth::Surface, use_node_ref()), (Depth::Subsea, use_node_ref())];
    let onkeydown = {
        let tabs = tabs.clone();
        let onturn = onturn.clone();
        move |event: KeyboardEvent| {
            let [surface, subsea] = &tabs;
            let (depth, node) = match (event.key().as_str(), shown) {
                // With an arrow, these are the browser's Back and Forward.
                _ if event.alt_key() || event.meta_key() => return,
                ("Home", _) | ("ArrowLeft" | "ArrowRight", Depth::Subsea) => surface,
                ("End", _) | ("ArrowLeft" | "ArrowRight", Depth::Surface) => subsea,
                _ => return,
            };
            event.prevent_default();
            onturn.emit(*depth);
            document::focus(node.cast());
        }
    };
    html! {
        <div role="tablist" aria-label={t!("depths")} {onkeydown}>
            for (depth, node) in tabs {
                <button
                    ref={node}
                    type="button"
                    role="tab"
                    aria-selected={(shown == depth).to_string()}
                    onclick={onturn.reform(move |_| depth)}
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
