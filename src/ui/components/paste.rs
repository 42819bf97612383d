//! The dialog into which a friend's link or code is pasted, or a whole chat of them.

use yew::prelude::*;

use super::{Dialog, Form, TextField};
use crate::app::Field;
use crate::notation::MOST_LINKS;
use crate::text::t;
use crate::ui::hooks::use_input;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) onopen: Callback<String>,
}

#[component]
pub(crate) fn PasteDialog(Props { onopen }: &Props) -> Html {
    let input = use_input();
    let typed = input.clone();
    let onsubmit = onopen.reform(move |()| typed.value());
    // Enter submits, as it would in a field of one line.
    let onkeydown = {
        let onsubmit = onsubmit.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
                event.prevent_default();
                onsubmit.emit(());
            }
        }
    };
    html! {
        <Dialog opener={t!("paste-opener")} title={t!("paste-title")}>
            <Form submit={t!("paste-submit")} {onsubmit}>
                <div class="pasted" {onkeydown}>
                    <TextField {input} field={Field::Link} id="link" label={t!("paste-field")} is_multiline=true>
                        <p class="quiet">{t!("paste-about", most = MOST_LINKS)}</p>
                    </TextField>
                </div>
            </Form>
        </Dialog>
    }
}
