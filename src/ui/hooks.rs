//! What components share besides their props.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Sender;
use crate::accounts::UserName;
use crate::app::{AppMsg, Feedback, Field, Notice, Numbered, Refusal};
use crate::storage::Switches;

/// What any part of a page may need: the answer to the last message, the switches, and the app.
#[derive(Clone, PartialEq)]
pub(crate) struct AppContext {
    pub(crate) feedback: Feedback,
    /// A slow hash is about to be worked out.
    pub(crate) is_busy: bool,
    pub(crate) switches: Switches,
    /// Its tag.
    pub(crate) language: &'static str,
    pub(crate) send: Sender<AppMsg>,
}

#[hook]
pub(crate) fn use_app() -> AppContext {
    use_context().expect_throw("Root provides the context")
}

#[hook]
pub(crate) fn use_refusal(field: Field) -> Option<Numbered<Refusal>> {
    use_app().feedback.refusal.filter(|Numbered(_, refusal)| refusal.field == field)
}

/// Calls `react` each time that this notice is given.
#[hook]
pub(crate) fn use_on_notice(notice: Option<Notice>, react: Callback<()>) {
    let given =
        use_app().feedback.notice.filter(|Numbered(_, given)| Some(given) == notice.as_ref());
    // A notice that stood before this component was first drawn is not about it.
    let old = use_memo((), |()| given.clone());
    use_effect_with(given, move |given| {
        if given.is_some() && *given != *old {
            react.emit(());
        }
    });
}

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

/// On a slow device the field can be filled in before this runs, and what was typed then stands.
#[hook]
pub(crate) fn use_initial_name(input: Input, name: Option<UserName>) {
    use_effect_with((), move |()| {
        if let Some(name) = name.filter(|_| input.value().is_empty()) {
            input.set(&name.to_string());
        }
    });
}

impl Input {
    pub(crate) fn element(&self) -> Option<HtmlInputElement> {
        self.node.cast()
    }

    /// What is in the field now, for sending.
    pub(crate) fn value(&self) -> String {
        self.element().map(|input| input.value()).unwrap_or_default()
    }

    /// What was in the field for this drawing.
    pub(crate) fn text(&self) -> &str {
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
