//! A page's one live region. A screen reader announces only the elements that are added to it.

use yew::prelude::*;

use super::Text;
use crate::app::Numbered;
use crate::text::Wording;
use crate::ui::hooks::use_notice;

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) class: Classes,
    /// The region says this while the app has no notice to give.
    #[prop_or_default]
    pub(crate) children: Html,
    /// The children stay when a notice comes.
    #[prop_or_default]
    pub(crate) is_kept: bool,
}

#[component]
pub(crate) fn Status(Props { class, children, is_kept }: &Props) -> Html {
    let notice = use_notice();
    html! {
        <div role="status" aria-atomic="false" class={class.clone()}>
            if *is_kept || notice.is_none() {
                {children.clone()}
            }
            for Numbered { number, message: notice } in notice {
                <span key={number} class="notice-line"><Text text={notice.words()} /></span>
            }
        </div>
    }
}
