//! The frame of the pages that lead in: a form in a card, beside a word on what this is.

use yew::prelude::*;

use super::{Art, Drawing, Link};
use crate::app::Route;
use crate::text::{sentences, t};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) title: AttrValue,
    #[prop_or(true)]
    pub(crate) has_way_back: bool,
    /// Games to play at once, in place of the picture.
    #[prop_or_default]
    pub(crate) offers: Option<Html>,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn AccountFrame(Props { title, has_way_back, offers, children }: &Props) -> Html {
    html! {
        <div class="doorway">
            <div class={classes!("pitch", offers.is_some().then_some("leading"))}>
                <p class="slogan">{t!("pitch-slogan")}</p>
                {offers.clone().unwrap_or_else(|| html! { <Art drawing={Drawing::Seascape} /> })}
                <p class="quiet">{sentences([t!("pitch-games"), t!("pitch-promise")])}</p>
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
