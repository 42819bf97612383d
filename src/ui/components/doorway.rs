//! The frame of the pages that lead in: a form in a card, beside a word on what this is.

use yew::prelude::*;

use super::{Art, Drawing, Link};
use crate::app::Route;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) title: AttrValue,
    #[prop_or(true)]
    pub(crate) has_way_back: bool,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Doorway(Props { title, has_way_back, children }: &Props) -> Html {
    html! {
        <div class="doorway">
            <div class="pitch">
                <p class="slogan">{t!("pitch-slogan")}</p>
                <p>{t!("pitch-games")}</p>
                <Art drawing={Drawing::Seascape} />
                <p class="quiet">{t!("pitch-promise")}</p>
            </div>
            <div class="card stack">
                <h1 tabindex="-1">{title}</h1>
                {children.clone()}
                if *has_way_back {
                    <div class="links"><Link to={Route::LogIn}>{t!("back-to-log-in")}</Link></div>
                }
            </div>
        </div>
    }
}
