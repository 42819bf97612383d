//! The page that resets a forgotten password.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Field;
use crate::app::pages::recover::{RecoverPage, Recovery};
use crate::text::t;
use crate::ui::components::{AccountFrame, Form, NameField, NewPasswordField, TextField};
use crate::ui::hooks::use_input;

impl HasComponent for RecoverPage {
    type Component = Recover;
}

#[component]
pub(super) fn Recover(PageProps { view, send }: &PageProps<RecoverPage>) -> Html {
    let name = use_input();
    let code = use_input();
    let password = use_input();
    let onsubmit = {
        let name = name.clone();
        let code = code.clone();
        let password = password.clone();
        send.with(move |()| Recovery {
            name: name.value(),
            code: code.value(),
            password: password.value(),
        })
    };
    html! {
        <AccountFrame title={t!("recover-title")}>
            <Form submit={t!("recover-submit")} {onsubmit}>
                <NameField input={name.clone()} initial={view.expected_name.clone()} />
                <TextField
                    input={code}
                    field={Field::RecoveryCode}
                    id="code"
                    label={t!("field-recovery-code")}
                />
                <NewPasswordField input={password} user_name={name.drawn_text().to_owned()} />
            </Form>
            <p class="quiet">{t!("recover-no-code")}</p>
        </AccountFrame>
    }
}
