//! The bar at the top. On a phone its links fold into a menu.

use yew::prelude::*;

use super::{Art, Drawing, LanguageSelect, Link, Symbol, Text};
use crate::accounts::UserName;
use crate::app::{Player, Route};
use crate::browser::document;
use crate::text::t;

#[derive(PartialEq)]
pub(crate) enum Who {
    Guest,
    Member(UserName),
}

impl From<&Player> for Who {
    fn from(player: &Player) -> Self {
        match player {
            Player::Guest => Self::Guest,
            Player::Member(account) => Self::Member(account.name.clone()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) player: Option<Who>,
    pub(crate) route: Route,
    /// The menu closes when this changes.
    pub(crate) visit: u32,
    pub(crate) onlogout: Callback<MouseEvent>,
}

#[component]
pub(crate) fn Header(Props { player, route, visit, onlogout }: &Props) -> Html {
    let (menu, opened_in) = (use_node_ref(), use_state(|| None::<u32>));
    let is_open = *opened_in == Some(*visit);
    let onclick = {
        let (opened_in, toggled) = (opened_in.setter(), (!is_open).then_some(*visit));
        move |_| opened_in.set(toggled)
    };
    let onkeydown = {
        let menu = menu.clone();
        move |key: KeyboardEvent| {
            if is_open && key.key() == "Escape" {
                opened_in.set(None);
                document::focus(menu.cast());
            }
        }
    };
    let places = [
        (Route::Home, t!("nav-games")),
        (Route::Friends, t!("friends")),
        (Route::History(0), t!("history")),
        (Route::Settings, t!("settings")),
    ];
    html! {
        <header class="header" {onkeydown}>
            <Link class="brand" to={Route::Home}>
                <Art drawing={Drawing::Logo} />
                <Symbol class="icon" id="icon-back" />
                <span>{t!("app-name")}</span>
            </Link>
            if let Some(player) = player {
                <button
                    ref={menu}
                    type="button"
                    class="menu"
                    aria-expanded={is_open.to_string()}
                    {onclick}
                >
                    {t!("nav-menu")}
                </button>
                <nav>
                    for (to, label) in places {
                        <Link is_current={to == *route} {to}>{label}</Link>
                    }
                    <div class="who">
                        // That page has its own.
                        if *route != Route::Settings {
                            <LanguageSelect />
                        }
                        if let Who::Member(name) = player {
                            <bdi translate="no"><Text text={name.to_string()} /></bdi>
                            <button type="button" onclick={onlogout}>{t!("log-out")}</button>
                        } else {
                            <bdi><Text text={t!("guest")} /></bdi>
                            // Those two pages have links of their own.
                            if !matches!(route, Route::LogIn | Route::Register) {
                                <Link to={Route::LogIn}>{t!("log-in")}</Link>
                                <Link to={Route::Register}>{t!("create-account")}</Link>
                            }
                            <button type="button" onclick={onlogout}>{t!("guest-leave")}</button>
                        }
                    </div>
                </nav>
            } else {
                <LanguageSelect />
            }
        </header>
    }
}
