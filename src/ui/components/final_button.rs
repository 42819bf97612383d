//! A button near the top of a page, whose press cannot be undone.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::{document, double_press};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) label: AttrValue,
    pub(crate) onclick: Callback<MouseEvent>,
}

/// The button moves down if it would appear under the press that opened its page.
#[component]
pub(crate) fn FinalButton(Props { label, onclick }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        // The page must be where it will stay before the button is measured.
        document::scroll_to_top();
        if let Some(button) = node.cast::<HtmlElement>() {
            double_press::dodge_last_press(&button, &button);
        }
    });
    html! { <button ref={node} type="button" class="button" {onclick}>{label}</button> }
}
