//! The buttons that start a game at once.

use yew::prelude::*;

use crate::app::Quick;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) game: Quick,
    /// This is the screen's one main button.
    #[prop_or_default]
    pub(crate) is_main: bool,
    pub(crate) onplay: Callback<Quick>,
}

#[component]
pub(crate) fn QuickStart(&Props { game, is_main, ref onplay }: &Props) -> Html {
    let label = match game {
        Quick::Battle => t!("quick-battle"),
        Quick::Match => t!("quick-match"),
        Quick::Classic => t!("quick-classic"),
    };
    let class = match game {
        _ if is_main => "button primary",
        Quick::Battle | Quick::Match => "button secondary",
        Quick::Classic => "aside",
    };
    html! { <button type="button" {class} onclick={onplay.reform(move |_| game)}>{label}</button> }
}
