//! The file field for a backup, and the recovery code: the two ways back into an account.

use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::app::{Action, Field};
use crate::browser::files;
use crate::ui::Ui;
use crate::ui::form::{describe, label_for};
use crate::ui::parts::{aside, block, words};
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
                        "Write it down: it resets a forgotten password, once, and is not shown again.",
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
