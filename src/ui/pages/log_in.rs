//! The first screen: two games that need no account, and the login.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::pages::log_in::{LogInPage, Msg};
use crate::app::{Quick, Route};
use crate::battleship::game::DailyKind;
use crate::text::{Wording, t};
use crate::ui::components::{
    Art, Drawing, Form, ImportField, Link, NameField, PasswordField, QuickStart,
};
use crate::ui::hooks::{use_app, use_input};

impl HasComponent for LogInPage {
    type Component = LogIn;
}

#[component]
pub(super) fn LogIn(PageProps { view, send }: &PageProps<LogInPage>) -> Html {
    let is_installed_on_ios = use_app().is_installed_on_ios;
    let name = use_input();
    let password = use_input();
    let onsubmit = {
        let name = name.clone();
        let password = password.clone();
        send.with(move |()| Msg::LogIn { name: name.value(), password: password.value() })
    };
    let guest_button = html! {
        <button type="button" class="button" onclick={send.on(Msg::PlayAsGuest)}>
            {t!("play-as-guest")}
        </button>
    };
    html! {
        <div class="first-screen">
            if !view.leads_to_game {
                <QuickGames onplay={send.with(Msg::Play)} />
            }
            <div class="card login">
                <h1 tabindex="-1" data-landing="in-place">{t!("log-in")}</h1>
                if view.leads_to_game {
                    <p class="banner">{t!("log-in-first")}</p>
                }
                if is_installed_on_ios {
                    <p class="quiet">{t!("ios-installed")}</p>
                }
                <Form
                    submit={t!("log-in")}
                    is_main={view.leads_to_game}
                    {onsubmit}
                    beside={guest_button}
                >
                    <NameField input={name} initial={view.expected_name.clone()} />
                    <PasswordField input={password} />
                </Form>
                <div class="links">
                    <Link to={Route::Register}>{t!("create-account")}</Link>
                    <Link to={Route::Recover}>{t!("forgot-password")}</Link>
                </div>
            </div>
            <div class="small-print">
                <ImportField onimport={send.with(Msg::Import)} is_for_guest=true />
                <p class="quiet">{t!("pitch-promise")}</p>
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct QuickGamesProps {
    onplay: Callback<Quick>,
}

#[component]
fn QuickGames(QuickGamesProps { onplay }: &QuickGamesProps) -> Html {
    html! {
        <div class="quick-games">
            <p class="slogan">{t!("pitch-slogan")}</p>
            <div class="card">
                <Art drawing={Drawing::Seascape} />
                <b>{t!("game-plus")}</b>
                <QuickStart game={Quick::Battle} is_main=true {onplay} />
            </div>
            <div class="card">
                <Art drawing={Drawing::Weapons} />
                <b>{t!("game-rps")}</b>
                <QuickStart game={Quick::Match} {onplay} />
            </div>
            <div class="other-games">
                <Link class="button secondary" to={Route::Daily(DailyKind::FEATURED, None)}>
                    {DailyKind::FEATURED.words()}
                </Link>
                <Link class="button secondary" to={Route::MindTest}>{t!("mind-test")}</Link>
                <QuickStart game={Quick::Classic} {onplay} />
            </div>
        </div>
    }
}
