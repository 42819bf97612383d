//! Text to take elsewhere: a link, a result or a code.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::Dialog;
use super::qr_code::QrPicture;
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
    /// Sending it is the main thing to do on the page.
    pub(crate) is_main: bool,
}

#[component]
pub(crate) fn ShareLink(
    &ShareLinkProps { ref link, ref label, ref code_label, is_main }: &ShareLinkProps,
) -> Html {
    let code = link.write();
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
    /// Further ways to pass it on.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Share(ShareProps { label, text, is_main, children }: &ShareProps) -> Html {
    let (rows, shared) = (text.lines().count(), text.clone());
    let (send, has_sheet) = (use_app().send, sharing::has_share_sheet());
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
    let (send, text) = (use_app().send, text.clone());
    let onclick = move |_| {
        let (send, text) = (send.clone(), text.clone());
        spawn_local(async move {
            let is_copied = sharing::copy(&text).await;
            send.emit(AppMsg::Tell(if is_copied { Notice::Copied } else { Notice::NotCopied }));
        });
    };
    html! { <button type="button" class={classes!("button", is_main.then_some("primary"))} {onclick}>{t!("copy")}</button> }
}
