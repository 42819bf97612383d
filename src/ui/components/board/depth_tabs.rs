//! The tabs by which a phone shows one depth at a time.

use yew::prelude::*;

use super::depth_label::DepthLabel;
use crate::battleship::rules::{Depth, VisibleBoard};
use crate::browser::document;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) shown: Depth,
    pub(super) guides_search: bool,
    pub(super) onturn: Callback<Depth>,
}

#[component]
pub(super) fn DepthTabs(&Props { ref board, shown, guides_search, ref onturn }: &Props) -> Html {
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
                    <DepthLabel board={board.clone()} {depth} {guides_search} />
                </button>
            }
        </div>
    }
}
