//! A link to a page of the app.

use yew::prelude::*;

use crate::app::Route;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) to: Route,
    #[prop_or_default]
    pub(crate) class: Classes,
    #[prop_or_default]
    pub(crate) is_current: bool,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Link(Props { to, class, is_current, children }: &Props) -> Html {
    html! {
        <a class={class.clone()} href={to.to_string()} aria-current={is_current.then_some("page")}>
            {children.clone()}
        </a>
    }
}
