//! Refusals and errors, with the role `alert`, which a screen reader announces at once.

use yew::prelude::*;

use super::Text;
use crate::app::{Field, Numbered};
use crate::browser::document;
use crate::text::Wording;
use crate::ui::hooks::use_refusal;

/// A field's `aria-describedby` names this id. One is enough, as there is one refusal at a time.
pub(crate) const REFUSAL_ID: &str = "refusal";

#[derive(PartialEq, Properties)]
pub(crate) struct AlertProps {
    pub(crate) text: AttrValue,
}

#[component]
pub(crate) fn Alert(AlertProps { text }: &AlertProps) -> Html {
    html! { <p role="alert" class="alert"><Text {text} /></p> }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RefusalProps {
    pub(crate) field: Field,
}

/// Shows the refusal about this field, while there is one.
#[component]
pub(crate) fn RefusalAlert(&RefusalProps { field }: &RefusalProps) -> Html {
    let node = use_node_ref();
    let refusal = use_refusal(field);
    // On a phone it may be below the board, and the game would seem to have frozen.
    use_effect_with((node.clone(), refusal.clone()), |(node, _)| {
        document::bring_into_view(node.cast());
    });
    // The loop over an `Option` runs once at most. Yew heeds a key only in a list, and a new key
    // makes a new element, which is announced even if its words are the same.
    html! {
        for Numbered { number, message: refusal } in refusal {
            <p key={number} ref={&node} id={REFUSAL_ID} role="alert" class="alert">
                {refusal.cause.words()}
            </p>
        }
    }
}
