//! Text to take elsewhere: a link, a result or a code.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::Ui;
use super::form::label_for;
use super::parts::{block, button, text, when};
use crate::app::{Action, Route};
use crate::battleship::Link;
use crate::browser::{page, sharing};

const ID: &str = "shared";

/// Its address, or only its code where the app runs from a file. `labels` names each of the two.
pub(super) fn share_link(ui: &Ui, labels: [&'static str; 2], link: &Link) -> Html {
    let code = link.write();
    match sharing::public_address(&Route::Link(code.clone())) {
        Some(address) => share(ui, labels[0], address, true),
        None => share(ui, labels[1], code, true),
    }
}

pub(super) fn share(ui: &Ui, label: &'static str, content: String, is_for_others: bool) -> Html {
    let field = match content.lines().count() {
        ..=1 => html! { <input id={ID} readonly=true value={content.clone()} /> },
        rows => html! { <textarea id={ID} readonly=true rows={rows.to_string()} value={content.clone()} /> },
    };
    let (ui, copied) = (ui.clone(), content.clone());
    let copy = Callback::from(move |_| spawn_local(copy(ui.clone(), copied.clone())));
    let open_sheet = Callback::from(move |_| {
        let content = content.clone();
        spawn_local(async move { sharing::share(&content).await });
    });
    let sheet = when(is_for_others && sharing::has_share_sheet(), || button("button", text("Share"), open_sheet));
    block("field share", vec![label_for(ID, label), block("row", vec![field, button("button", text("Copy"), copy), sheet])])
}

async fn copy(ui: Ui, content: String) {
    if sharing::copy(&content).await {
        ui.send(Action::Tell("Copied."));
    } else {
        page::field(ID).inspect(|field| field.select());
        ui.send(Action::Tell("This browser would not copy it. It is selected: copy it from there."));
    }
}
