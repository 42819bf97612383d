//! Stands before each fleet that is placed in pass and play.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::battleship::game::SetupFacts;
use crate::battleship::rules::Seat;
use crate::browser::{document, double_press};
use crate::text::battle::name_of;
use crate::text::t;
use crate::ui::components::Text;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) facts: SetupFacts,
    pub(super) to: Seat,
    pub(super) onready: Callback<MouseEvent>,
}

#[component]
pub(super) fn HandOver(Props { facts, to, onready }: &Props) -> Html {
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
            <p class="quiet">
                <Text text={t!("hand-over-look-away", name = name_of(facts, to.other()))} />
            </p>
            <button ref={ready} type="button" class="button primary" onclick={onready}>
                <Text text={t!("hand-over-ready", name = name_of(facts, *to))} />
            </button>
        </div>
    }
}
