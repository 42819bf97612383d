//! The bar at the top. On a phone its links fold into a menu.

use yew::prelude::*;

use super::Ui;
use super::parts::{art, block, link, link_around, text, when, words};
use crate::app::{AccountAction, Player, Route, Screen};
use crate::browser::page;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) ui: Ui,
}

#[component]
pub(super) fn Header(Props { ui }: &Props) -> Html {
    // The menu is open for one visit, so following a link closes it.
    let opened_in = use_state(|| None::<u32>);
    let is_open = *opened_in == Some(ui.visits);
    let toggled = (!is_open).then_some(ui.visits);
    let menu = opened_in.setter();
    let onclick = move |_| opened_in.set(toggled);
    let onkeydown = move |key: KeyboardEvent| {
        if is_open && key.key() == "Escape" {
            menu.set(None);
            page::focus(page::find(".menu"));
        }
    };

    let place = |route: Route, label: &'static str| {
        let current = (route == ui.route).then_some("page");
        html! { <a href={route.to_string()} aria-current={current}>{label}</a> }
    };
    html! {
        <header class="header" {onkeydown}>
            {link_around("brand", &Route::Home, vec![art("logo"), text("Second Guess")])}
            if let Some(player) = &ui.player {
                <button type="button" class="menu" aria-expanded={is_open.to_string()} {onclick}>
                    {"Menu"}
                </button>
                <nav>
                    {place(Route::Home, "Games")}
                    {place(Route::History(0), "History")}
                    {place(Route::Settings, "Settings")}
                    {who(ui, player)}
                </nav>
            }
        </header>
    }
}

fn who(ui: &Ui, player: &Player) -> Html {
    block(
        "who",
        match player {
            Player::Member(account) => vec![
                words("bdi", "", &account.name.to_string()),
                ui.button("", "Log out", AccountAction::LogOut.into()),
            ],
            Player::Guest => {
                let has_own_links = matches!(ui.screen, Screen::LogIn | Screen::Register { .. });
                vec![
                    words("bdi", "", "Guest"),
                    when(!has_own_links, || link("", &Route::LogIn, "Log in")),
                    when(!has_own_links, || link("", &Route::Register, "Create account")),
                ]
            }
        },
    )
}
