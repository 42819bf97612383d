//! Logging in.

use yew::prelude::*;

use super::{Drawn, PageProps};
use crate::app::Route;
use crate::app::pages::log_in::{LogInPage, Msg};
use crate::browser::device;
use crate::text::t;
use crate::ui::components::{Doorway, Form, ImportField, Link, NameField, PasswordField};
use crate::ui::hooks::use_input;

impl Drawn for LogInPage {
    type Component = LogIn;
}

#[component]
pub(super) fn LogIn(PageProps { view, send }: &PageProps<LogInPage>) -> Html {
    let (name, password) = (use_input(), use_input());
    let onsubmit = {
        let (name, password) = (name.clone(), password.clone());
        send.with(move |()| Msg::LogIn { name: name.value(), password: password.value() })
    };
    html! {
        <Doorway title={t!("log-in")} has_way_back=false>
            if view.leads_to_game {
                <p>{t!("log-in-first")}</p>
            }
            if device::is_installed_on_ios() {
                <p class="quiet">{t!("ios-installed")}</p>
            }
            <Form submit={t!("log-in")} {onsubmit}>
                <NameField input={name} initial={view.expected_name.clone()} />
                <PasswordField input={password} />
            </Form>
            <button type="button" class="button" onclick={send.on(Msg::PlayAsGuest)}>
                {t!("play-as-guest")}
            </button>
            <div class="links">
                <Link to={Route::Register}>{t!("create-account")}</Link>
                <Link to={Route::Recover}>{t!("forgot-password")}</Link>
            </div>
            <ImportField onimport={send.with(Msg::Import)} is_for_guest=true />
        </Doorway>
    }
}
