//! The frame of the account pages: a form in a card, beside a few words on what the app is.

use yew::prelude::*;

use super::{Art, Drawing, Link};
use crate::app::Route;
use crate::text::{sentences, t};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) title: AttrValue,
    #[prop_or(true)]
    pub(crate) has_way_back: bool,
    /// These games, which can be played at once, take the place of the picture.
    #[prop_or_default]
    pub(crate) offers: Option<Html>,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn AccountFrame(Props { title, has_way_back, offers, children }: &Props) -> Html {
    let picture = html! { <Art drawing={Drawing::Seascape} /> };
    html! {
        <div class="doorway">
            <div class={classes!("pitch", offers.is_some().then_some("leading"))}>
                <p class="slogan">{t!("pitch-slogan")}</p>
                {offers.clone().unwrap_or(picture)}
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
