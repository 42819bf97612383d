//! The frame of the pages that lead away from the login: a form in a card, and a link back.

use yew::prelude::*;

use super::Link;
use crate::app::Route;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) title: AttrValue,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn AccountFrame(Props { title, children }: &Props) -> Html {
    html! {
        <div class="narrow account-form card stack">
            <h1 tabindex="-1">{title}</h1>
            {children.clone()}
            <div class="links"><Link to={Route::LogIn}>{t!("back-to-log-in")}</Link></div>
        </div>
    }
}
