//! The login page, which also offers games that need no account.

use yew::prelude::*;

use super::{HasComponent, PageProps};
use crate::app::pages::log_in::{LogInPage, Msg};
use crate::app::{Quick, Route};
use crate::browser::device;
use crate::text::t;
use crate::ui::components::{
    AccountFrame, Art, Drawing, Form, ImportField, Link, NameField, PasswordField, QuickStart,
};
use crate::ui::hooks::use_input;

impl HasComponent for LogInPage {
    type Component = LogIn;
}

#[component]
pub(super) fn LogIn(PageProps { view, send }: &PageProps<LogInPage>) -> Html {
    let name = use_input();
    let password = use_input();
    let onsubmit = {
        let name = name.clone();
        let password = password.clone();
        send.with(move |()| Msg::LogIn { name: name.value(), password: password.value() })
    };
    let offers = (!view.leads_to_game).then(|| html! { <Offers onplay={send.with(Msg::Play)} /> });
    let beside = html! {
        <button type="button" class="button" onclick={send.on(Msg::PlayAsGuest)}>
            {t!("play-as-guest")}
        </button>
    };
    html! {
        <AccountFrame title={t!("log-in")} has_way_back=false {offers}>
            if view.leads_to_game {
                <p class="banner">{t!("log-in-first")}</p>
            }
            if device::is_installed_on_ios() {
                <p class="quiet">{t!("ios-installed")}</p>
            }
            <Form submit={t!("log-in")} {onsubmit} {beside}>
                <NameField input={name} initial={view.expected_name.clone()} />
                <PasswordField input={password} />
            </Form>
            <div class="links">
                <Link to={Route::Register}>{t!("create-account")}</Link>
                <Link to={Route::Recover}>{t!("forgot-password")}</Link>
            </div>
            <ImportField onimport={send.with(Msg::Import)} is_for_guest=true />
        </AccountFrame>
    }
}

#[derive(PartialEq, Properties)]
struct OffersProps {
    onplay: Callback<Quick>,
}

#[component]
fn Offers(OffersProps { onplay }: &OffersProps) -> Html {
    let games = [
        (Quick::Battle, Drawing::Seascape, t!("game-plus")),
        (Quick::Match, Drawing::Weapons, t!("game-rps")),
    ];
    html! {
        <div class="offers">
            for (game, drawing, title) in games {
                <div class="card">
                    <Art {drawing} /><b>{title}</b><QuickStart {game} {onplay} />
                </div>
            }
            <QuickStart game={Quick::Classic} {onplay} />
        </div>
    }
}
