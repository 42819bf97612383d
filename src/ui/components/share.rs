//! Text to take elsewhere: a link, a result or a code.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::app::{AppMsg, Notice, Route};
use crate::browser::sharing;
use crate::notation::Link;
use crate::text::t;
use crate::ui::hooks::use_app;

#[derive(PartialEq, Properties)]
pub(crate) struct ShareLinkProps {
    pub(crate) link: Link,
    pub(crate) label: AttrValue,
    /// Where the app runs from a file there is no address to send, only the link's code.
    pub(crate) code_label: AttrValue,
}

#[component]
pub(crate) fn ShareLink(ShareLinkProps { link, label, code_label }: &ShareLinkProps) -> Html {
    let code = link.write();
    match sharing::public_address(&Route::Link(code.clone())) {
        Some(address) => html! { <Share {label} text={address} /> },
        None => html! { <Share label={code_label} text={code} /> },
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ShareProps {
    pub(crate) label: AttrValue,
    pub(crate) text: AttrValue,
}

#[component]
pub(crate) fn Share(ShareProps { label, text }: &ShareProps) -> Html {
    let (rows, shared) = (text.lines().count(), text.clone());
    let send = use_app().send;
    let open_sheet = move |_| {
        let (send, text) = (send.clone(), shared.clone());
        spawn_local(async move {
            if !sharing::share(&text).await {
                send.emit(AppMsg::Tell(Notice::NotShared));
            }
        });
    };
    html! {
        <div class="field share">
            <label for="shared">{label}</label>
            <div class="row">
                if rows > 1 {
                    <textarea id="shared" readonly=true rows={rows.to_string()} value={text} />
                } else {
                    <input id="shared" readonly=true value={text} />
                }
                <CopyButton {text} />
                if sharing::has_share_sheet() {
                    <button type="button" class="button" data-once="" onclick={open_sheet}>
                        {t!("share")}
                    </button>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CopyProps {
    pub(crate) text: AttrValue,
}

#[component]
pub(crate) fn CopyButton(CopyProps { text }: &CopyProps) -> Html {
    let (send, text) = (use_app().send, text.clone());
    let onclick = move |_| {
        let (send, text) = (send.clone(), text.clone());
        spawn_local(async move {
            let is_copied = sharing::copy(&text).await;
            send.emit(AppMsg::Tell(if is_copied { Notice::Copied } else { Notice::NotCopied }));
        });
    };
    html! { <button type="button" class="button" {onclick}>{t!("copy")}</button> }
}
