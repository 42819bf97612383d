//! A page's one live region. It speaks only what is added to it.

use yew::prelude::*;

use crate::app::Numbered;
use crate::text::Wording;
use crate::ui::hooks::use_app;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) class: Classes,
    /// What it says while the app has no notice to give.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Status(Props { class, children }: &Props) -> Html {
    let notice = use_app().feedback.notice;
    html! {
        <div role="status" aria-atomic="false" class={class.clone()}>
            if let Some(Numbered(number, notice)) = notice {
                <><span key={number}>{notice.words()}</span></>
            } else {
                {children.clone()}
            }
        </div>
    }
}
