//! The buttons of an ending, for a game that can be played again on this device.

use yew::prelude::*;

use super::Link;
use crate::app::{Route, WhatNext};
use crate::text::{Wording, t};

#[derive(PartialEq, Properties)]
pub(crate) struct Props<Opponent: PartialEq> {
    pub(crate) what_next: WhatNext<Opponent>,
    /// A game with no move in it has no review.
    pub(crate) review: Option<Route>,
    /// This is the screen on which another opponent or other rules are chosen.
    pub(crate) new_game: Option<Route>,
    pub(crate) onrematch: Callback<MouseEvent>,
    pub(crate) onplay: Callback<Opponent>,
}

/// The main button comes first.
#[component]
pub(crate) fn NextGames<Opponent>(props: &Props<Opponent>) -> Html
where
    Opponent: Wording + Copy + PartialEq + 'static,
{
    let class = |choice| classes!("button", (props.what_next == choice).then_some("primary"));
    let rematch = html! {
        <button type="button" class={class(WhatNext::Rematch)} onclick={&props.onrematch}>
            {t!("rematch")}
        </button>
    };
    let review = html! {
        if let Some(to) = props.review.clone() {
            <Link class={class(WhatNext::Review)} {to}>{t!("review")}</Link>
        }
    };
    html! {
        <div class="actions">
            if let WhatNext::NextOpponent(next) = props.what_next {
                <button type="button" class="button primary" onclick={props.onplay.reform(move |_| next)}>
                    {t!("next-opponent", name = next.words())}
                </button>
            }
            if props.what_next == WhatNext::Review {
                {review}{rematch}
            } else {
                {rematch}{review}
            }
            if let Some(to) = props.new_game.clone() {
                <Link class="button" {to}>{t!("new-game")}</Link>
            }
        </div>
    }
}
