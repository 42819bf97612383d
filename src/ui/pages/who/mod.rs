//! The page that asks whoever has opened a duel's link which side of it they are, if any.

mod watching;

use yew::prelude::*;

use self::watching::Watching;
use super::{HasComponent, PageProps};
use crate::app::pages::who::{Msg, WhoPage, WhoView};
use crate::duels::{DuelGame, DuelPhase};
use crate::people::Role;
use crate::text::{Wording, t};
use crate::ui::components::Avatar;

impl HasComponent for WhoPage {
    type Component = Who;
}

#[component]
pub(super) fn Who(PageProps { view, send }: &PageProps<WhoPage>) -> Html {
    let WhoView { pairing, game, phase, watched } = view;
    if let Some(watched) = watched.clone() {
        let onplay = send.on(Msg::SomeoneElse);
        return html! { <Watching pairing={pairing.clone()} game={*game} {watched} {onplay} /> };
    }
    let [host, friend] = Role::BOTH.map(|role| pairing.person(role).words());
    let about = match (game, phase) {
        (DuelGame::Battleship(_), DuelPhase::Decided) => {
            t!("who-result", host = host, friend = friend)
        }
        _ => t!("who-answer", host = host, friend = friend),
    };
    let names_differ = pairing.host.name != pairing.friend.name;
    let claim = |role| match (role, &pairing.person(role).name) {
        (_, Some(name)) if names_differ => t!("who-i-am", name = name.words()),
        (Role::Host, _) => t!("who-i-sent"),
        (Role::Friend, _) => t!("who-i-answered"),
    };
    html! {
        <div class="narrow card stack">
            <h1 tabindex="-1">{t!("who-title")}</h1>
            <p>{about}</p>
            for role in Role::BOTH {
                <button type="button" class="button role-choice" onclick={send.on(Msg::IAm(role))}>
                    <Avatar person={pairing.person(role).clone()} />
                    {claim(role)}
                </button>
            }
            <button type="button" class="button" onclick={send.on(Msg::Watch)}>
                {t!("who-watching")}
            </button>
            <button type="button" class="button" onclick={send.on(Msg::SomeoneElse)}>
                {t!("who-someone-else")}
            </button>
        </div>
    }
}
