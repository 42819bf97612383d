//! Stands between two people's turns.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::Text;
use crate::battleship::game::SetupFacts;
use crate::battleship::rules::Seat;
use crate::browser::{document, double_press};
use crate::text::battle::name_of;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) facts: SetupFacts,
    pub(crate) to: Seat,
    pub(crate) onready: Callback<MouseEvent>,
    /// Only what both may see.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn HandOver(Props { facts, to, onready, children }: &Props) -> Html {
    let ready = use_node_ref();
    use_effect_with(ready.clone(), |ready| {
        // The page must be where it will stay before the button is measured.
        document::scroll_to_top();
        if let Some(button) = ready.cast::<HtmlElement>() {
            double_press::dodge_last_press(&button, &button);
        }
    });
    html! {
        <div class="card stack hand-over">
            <h2 data-landing="" tabindex="-1">
                <Text text={t!("hand-over-title", name = name_of(facts, *to))} />
            </h2>
            {children.clone()}
            <p class="quiet">
                <Text text={t!("hand-over-look-away", name = name_of(facts, to.other()))} />
            </p>
            <button ref={ready} type="button" class="button primary" onclick={onready}>
                <Text text={t!("hand-over-ready", name = name_of(facts, *to))} />
            </button>
        </div>
    }
}
