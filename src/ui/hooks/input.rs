//! A form's hold on one of its text fields.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::accounts::UserName;

/// A text field, held by the form that reads it. The browser keeps what is typed, so neither a slow
/// drawing nor a password manager can lose any of it.
#[derive(Clone, PartialEq)]
pub(crate) struct Input {
    pub(crate) node: NodeRef,
    drawn: UseStateHandle<String>,
}

#[hook]
pub(crate) fn use_input() -> Input {
    Input { node: use_node_ref(), drawn: use_state_eq(String::new) }
}

/// Fills in a name when the field is first drawn. On a slow device the player may have typed
/// something by then, and that stands.
#[hook]
pub(crate) fn use_initial_name(input: Input, name: Option<UserName>) {
    use_effect_with((), move |()| {
        if let Some(name) = name
            && input.value().is_empty()
        {
            input.set(&name.to_string());
        }
    });
}

impl Input {
    pub(crate) fn element(&self) -> Option<HtmlInputElement> {
        self.node.cast()
    }

    /// Gives what is in the field now. This is the one to send.
    pub(crate) fn value(&self) -> String {
        self.element().map(|input| input.value()).unwrap_or_default()
    }

    /// Gives what was in the field when this drawing began. This is the one to draw from.
    pub(crate) fn drawn_text(&self) -> &str {
        &self.drawn
    }

    pub(crate) fn set(&self, text: &str) {
        if let Some(input) = self.element() {
            input.set_value(text);
        }
        self.drawn.set(text.into());
    }

    pub(crate) fn oninput(&self) -> Callback<InputEvent> {
        let input = self.clone();
        Callback::from(move |_| input.drawn.set(input.value()))
    }
}
