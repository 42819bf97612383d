//! The buttons that start a game at once.

use yew::prelude::*;

use crate::app::Quick;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) game: Quick,
    pub(crate) onplay: Callback<Quick>,
}

#[component]
pub(crate) fn QuickStart(&Props { game, ref onplay }: &Props) -> Html {
    let (class, label) = match game {
        Quick::Battle => ("button primary", t!("quick-battle")),
        Quick::Match => ("button primary", t!("quick-match")),
        Quick::Classic => ("aside", t!("quick-classic")),
    };
    html! { <button type="button" {class} onclick={onplay.reform(move |_| game)}>{label}</button> }
}
