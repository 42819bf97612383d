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
            // With an arrow, these are the browser's Back and Forward.
            if event.alt_key() || event.meta_key() {
                return;
            }
            let [surface, subsea] = &tabs;
            let (depth, node) = match (event.key().as_str(), shown) {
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

/// A tab says what its depth holds, or else which number stands for that depth in a position.
fn label(board: &VisibleBoard, depth: Depth) -> String {
    let ships = board.ships.iter().filter(|ship| ship.start().depth() == depth).count();
    let hits = board.open_hits(depth);
    if board.is_own && ships > 0 {
        t!("depth-with-ships", depth = depth.words(), ships = ships)
    } else if !board.is_own && hits > 0 {
        t!("depth-with-hits", depth = depth.words(), hits = hits)
    } else {
        t!("depth-caption", depth = depth.words(), number = depth.number())
    }
}
