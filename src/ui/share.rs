//! Text to take elsewhere: a link, a result or a code.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Ui;
use super::form::label_for;
use super::parts::{block, button, text, when};
use crate::app::{Action, Route};
use crate::browser::sharing;
use crate::notation::Link;

const ID: &str = "shared";

/// Its address, or only its code where the app runs from a file. `labels` names each of the two.
pub(super) fn share_link(ui: &Ui, labels: [&'static str; 2], link: &Link) -> Html {
    let code = link.write();
    match sharing::public_address(&Route::Link(code.clone())) {
        Some(address) => share(ui, labels[0], address),
        None => share(ui, labels[1], code),
    }
}

pub(super) fn share(ui: &Ui, label: &'static str, content: String) -> Html {
    let field = match content.lines().count() {
        ..=1 => html! { <input id={ID} readonly=true value={content.clone()} /> },
        rows => {
            html! { <textarea id={ID} readonly=true rows={rows.to_string()} value={content.clone()} /> }
        }
    };
    let copy = copy_button(ui, content.clone());
    let open_sheet = Callback::from(move |_| {
        let content = content.clone();
        spawn_local(async move { sharing::share(&content).await });
    });
    let sheet = when(sharing::has_share_sheet(), || button("button", text("Share"), open_sheet));
    block("field share", vec![label_for(ID, label), block("row", vec![field, copy, sheet])])
}

pub(super) fn copy_button(ui: &Ui, content: String) -> Html {
    let ui = ui.clone();
    button(
        "button",
        text("Copy"),
        Callback::from(move |_| spawn_local(copy(ui.clone(), content.clone()))),
    )
}

async fn copy(ui: Ui, content: String) {
    if sharing::copy(&content).await {
        ui.send(Action::Tell("Copied."));
    } else {
        ui.send(Action::Tell(
            "This browser would not copy it. Select the text, and copy it from there.",
        ));
    }
}
