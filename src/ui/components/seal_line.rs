//! The computer's seal under a game, with the way to check it.

use yew::prelude::*;

use super::Link;
use crate::app::Route;
use crate::seal::Seal;
use crate::storage::GameId;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) game: GameId,
    pub(crate) label: AttrValue,
    pub(crate) seal: Seal,
}

#[component]
pub(crate) fn SealLine(Props { game, label, seal }: &Props) -> Html {
    html! {
        <p class="seal quiet">
            {label}{" "}<code>{seal.text.as_ref().unwrap_or(&seal.hash)}</code>{" "}
            <Link to={Route::Seal(game.clone())}>{t!("seals-title")}</Link>
        </p>
    }
}
