//! The dialog into which a friend's link or code is pasted.

use yew::prelude::*;

use super::{Dialog, Form, TextField};
use crate::app::Field;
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
    html! {
        <Dialog opener={t!("paste-opener")} title={t!("paste-title")}>
            <Form submit={t!("paste-submit")} onsubmit={onopen.reform(move |()| typed.value())}>
                <TextField {input} field={Field::Link} id="link" label={t!("paste-field")} />
            </Form>
        </Dialog>
    }
}
