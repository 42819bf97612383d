//! A word on keeping games safe.

use yew::prelude::*;

use crate::app::pages::games::Advice;
use crate::text::t;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) advice: Advice,
    /// The way to act on it.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn AdviceBanner(Props { advice, children }: &Props) -> Html {
    let message = match advice {
        Advice::NearlyFull => t!("advice-nearly-full"),
        Advice::MakeBackup => t!("advice-backup"),
    };
    html! { <div class="banner"><p>{message}</p>{children.clone()}</div> }
}
