//! The controls for passing text on to another app: a link, a result or a code.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::Dialog;
use super::qr_code::QrPicture;
use crate::app::{AppMsg, Notice, Route};
use crate::browser::sharing;
use crate::notation::Link;
use crate::text::t;
use crate::ui::Sender;
use crate::ui::hooks::use_app;

#[derive(PartialEq, Properties)]
pub(crate) struct ShareLinkProps {
    pub(crate) link: Link,
    pub(crate) label: AttrValue,
    /// Where the app runs from a file there is no address to send, only the link's code.
    pub(crate) code_label: AttrValue,
    /// Sending it is the main thing to do on the page.
    pub(crate) is_main: bool,
}

#[component]
pub(crate) fn ShareLink(
    &ShareLinkProps { ref link, ref label, ref code_label, is_main }: &ShareLinkProps,
) -> Html {
    let code = link.to_notation();
    let (label, text) = match sharing::public_address(&Route::Link(code.clone())) {
        Some(address) => (label, address),
        None => (code_label, code),
    };
    html! {
        <Share {label} text={text.clone()} {is_main}>
            <Dialog opener={t!("qr-code")} title={t!("qr-title")}><QrPicture {text} /></Dialog>
        </Share>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ShareProps {
    pub(crate) label: AttrValue,
    pub(crate) text: AttrValue,
    pub(crate) is_main: bool,
    /// The children are further ways to pass the text on.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Share(ShareProps { label, text, is_main, children }: &ShareProps) -> Html {
    let rows = text.lines().count();
    let has_sheet = sharing::has_share_sheet();
    let send = use_app().send;
    let shared = text.clone();
    let open_sheet = move |_| spawn_local(share(shared.clone(), send.clone()));
    html! {
        <div class="field share">
            <label for="shared">{label}</label>
            <div class="row">
                if rows > 1 {
                    <textarea id="shared" readonly=true rows={rows.to_string()} value={text} />
                } else {
                    <input id="shared" readonly=true value={text} />
                }
                <CopyButton {text} is_main={*is_main && !has_sheet} />
                if has_sheet {
                    <button
                        type="button"
                        class={classes!("button", is_main.then_some("primary"))}
                        data-once=""
                        onclick={open_sheet}
                    >
                        {t!("share")}
                    </button>
                }
                {children.clone()}
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CopyProps {
    pub(crate) text: AttrValue,
    #[prop_or_default]
    pub(crate) is_main: bool,
}

#[component]
pub(crate) fn CopyButton(CopyProps { text, is_main }: &CopyProps) -> Html {
    let send = use_app().send;
    let text = text.clone();
    let onclick = move |_| spawn_local(copy(text.clone(), send.clone()));
    let class = classes!("button", is_main.then_some("primary"));
    html! { <button type="button" {class} {onclick}>{t!("copy")}</button> }
}

async fn share(text: AttrValue, send: Sender<AppMsg>) {
    if !sharing::share(&text).await {
        send.emit(AppMsg::Tell(Notice::NotShared));
    }
}

async fn copy(text: AttrValue, send: Sender<AppMsg>) {
    let is_copied = sharing::copy(&text).await;
    send.emit(AppMsg::Tell(if is_copied { Notice::Copied } else { Notice::NotCopied }));
}
