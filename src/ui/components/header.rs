//! The bar at the top. On a phone its links fold into a menu.

use yew::prelude::*;

use super::menu::Menu;
use super::{Art, Drawing, LanguageSelect, Link, Symbol, Text};
use crate::accounts::UserName;
use crate::app::{AppMsg, Player, Route};
use crate::text::t;
use crate::ui::Sender;

/// All that the header knows of the player, so that nothing else in an account redraws it.
#[derive(PartialEq)]
pub(crate) enum ShownPlayer {
    Guest,
    Member(UserName),
}

impl From<&Player> for ShownPlayer {
    fn from(player: &Player) -> Self {
        match player {
            Player::Guest => Self::Guest,
            Player::Member(account) => Self::Member(account.name.clone()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) player: Option<ShownPlayer>,
    pub(crate) route: Route,
    /// The menu closes when this changes.
    pub(crate) visit: u32,
    pub(crate) send: Sender<AppMsg>,
}

#[component]
pub(crate) fn Header(Props { player, route, visit, send }: &Props) -> Html {
    let places = [
        (Route::Home, t!("nav-games")),
        (Route::Friends, t!("friends")),
        (Route::History(0), t!("history")),
        (Route::Progress, t!("progress")),
        (Route::Settings, t!("settings")),
    ];
    html! {
        <header class="header">
            <Link class="brand" to={Route::Home}>
                <Art drawing={Drawing::Logo} />
                <Symbol class="icon" id="icon-back" />
                <span>{t!("app-name")}</span>
            </Link>
            if let Some(player) = player {
                <Menu visit={*visit}>
                    <nav>
                        for (to, label) in places {
                            <Link is_current={to == *route} {to}>{label}</Link>
                        }
                        {account_controls(player, route, send)}
                    </nav>
                </Menu>
            } else {
                <LanguageSelect />
            }
        </header>
    }
}

fn account_controls(player: &ShownPlayer, route: &Route, send: &Sender<AppMsg>) -> Html {
    let onclick = send.on(AppMsg::LogOut);
    let page_has_language_select = *route == Route::Settings;
    let page_has_account_links = matches!(route, Route::LogIn | Route::Register);
    html! {
        <div class="who">
            if !page_has_language_select {
                <LanguageSelect />
            }
            if let ShownPlayer::Member(name) = player {
                <bdi translate="no"><Text text={name.to_string()} /></bdi>
                <button type="button" {onclick}>{t!("log-out")}</button>
            } else {
                <bdi><Text text={t!("guest")} /></bdi>
                if !page_has_account_links {
                    <Link to={Route::LogIn}>{t!("log-in")}</Link>
                    <Link to={Route::Register}>{t!("create-account")}</Link>
                }
                <button type="button" {onclick}>{t!("guest-leave")}</button>
            }
        </div>
    }
}
