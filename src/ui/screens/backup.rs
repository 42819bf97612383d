//! Keeping an account safe: the advice to make a backup, its file field, and the recovery code.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::{Action, Advice, Field, Route};
use crate::browser::files;
use crate::ui::Ui;
use crate::ui::form::{describe, label_for};
use crate::ui::parts::{aside, block, link, paragraph, when, words};
use crate::ui::share::copy_button;

pub(super) fn import_field(ui: &Ui) -> Html {
    let [id, label, ..] = describe(Field::Backup);
    let sender = ui.clone();
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)) else { return };
        let sender = sender.clone();
        spawn_local(async move {
            sender.send(Action::Import(files::read_backup(file).await));
            // Or choosing the same file again would be no change.
            input.set_value("");
        });
    };
    let input = html! { <input {id} type="file" {onchange} aria-describedby={ui.alert_id(Field::Backup)} /> };
    block("field import", vec![label_for(id, label), input, ui.alert(Field::Backup)])
}

pub(super) fn recovery_code(ui: &Ui) -> Html {
    let Some(code) = &ui.recovery_code else { return Html::default() };
    block(
        "banner keepsake",
        vec![
            block(
                "",
                vec![
                    words("b", "", "Your recovery code "),
                    words("code", "", code.as_str()),
                    aside(
                        "Write it down: it resets a forgotten password, once, and is not shown again. Settings can renew it.",
                    ),
                ],
            ),
            block(
                "actions",
                vec![
                    copy_button(ui, code.as_str().into()),
                    ui.button("button", "I have saved it", Action::HideRecoveryCode),
                ],
            ),
        ],
    )
}

pub(super) fn advice(ui: &Ui) -> Html {
    let Some(advice) = ui.advice else { return Html::default() };
    let message = match advice {
        Advice::NearlyFull => {
            "This browser’s storage is nearly full. Export a backup, then delete older games in Settings."
        }
        Advice::MakeBackup => {
            "Your games are kept only in this browser, which may clear them. A backup keeps them safe."
        }
    };
    let way =
        when(ui.route != Route::Settings, || link("button", &Route::Settings, "Make a backup"));
    block("banner", vec![paragraph(message), way])
}
