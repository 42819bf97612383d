//! The status region at the top of a page that does not place one itself.

use yew::prelude::*;

use super::Status;
use crate::app::AppMsg;
use crate::text::t;
use crate::ui::hooks::{use_app, use_notice};

/// The button is outside the live region, so that its name is not announced with each notice.
#[component]
pub(crate) fn NoticeBar() -> Html {
    let has_notice = use_notice().is_some();
    let onclick = use_app().send.on(AppMsg::DismissNotice);
    html! {
        <div class={classes!("notice-bar", has_notice.then_some("has-notice"))}>
            <Status class="notice" />
            if has_notice {
                <button type="button" aria-label={t!("notice-hide")} {onclick}>{"×"}</button>
            }
        </div>
    }
}
