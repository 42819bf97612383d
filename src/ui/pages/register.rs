//! The page on which an account is made.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::Field;
use crate::app::pages::register::{RegisterPage, Registration};
use crate::text::{self, t};
use crate::ui::components::{
    AccountFrame, BirthDateField, Checkbox, Form, NameField, PasswordField,
};
use crate::ui::hooks::use_input;

impl HasComponent for RegisterPage {
    type Component = Register;
}

#[component]
pub(super) fn Register(PageProps { view, send }: &PageProps<RegisterPage>) -> Html {
    let name = use_input();
    let birth_date = use_input();
    let password = use_input();
    let keeps_games = use_state(|| view.is_guest);
    let onsubmit = {
        let name = name.clone();
        let birth_date = birth_date.clone();
        let password = password.clone();
        let keeps_guest_games = *keeps_games;
        send.with(move |()| Registration {
            name: name.value(),
            birth_date: birth_date.value(),
            password: password.value(),
            keeps_guest_games,
        })
    };
    html! {
        <AccountFrame title={t!("register-title")}>
            <p class="quiet">{t!("register-about")}</p>
            <Form submit={t!("create-account")} {onsubmit}>
                <NameField input={name.clone()} initial={view.expected_name.clone()} />
                <BirthDateField input={birth_date} />
                <PasswordField
                    input={password}
                    field={Field::NewPassword}
                    new_for={name.drawn_text().to_owned()}
                />
                if !view.offered.is_empty() {
                    <Checkbox
                        label={text::storage::keep_offer(view.offered)}
                        checked={*keeps_games}
                        ontoggle={move |checked| keeps_games.set(checked)}
                    />
                }
            </Form>
        </AccountFrame>
    }
}
