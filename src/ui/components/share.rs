//! The controls for passing text on to another app: a link, a result or a code.

use yew::platform::spawn_local;
use yew::prelude::*;

use super::Dialog;
use super::qr_code::QrPicture;
use crate::app::{AppMsg, Notice, Route};
use crate::browser::sharing::ShareOutcome;
use crate::browser::{document, sharing};
use crate::notation::Link;
use crate::text::duels::invitation;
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
    let text = text_of(link);
    let label = if text == link.to_notation() { code_label } else { label };
    html! {
        <Share {label} text={text.clone()} message={message_with(link)} {is_main}>
            if sharing::has_share_sheet() {
                <CopyButton text={message_with(link)} />
            }
            <Dialog opener={t!("qr-code")} title={t!("qr-title")}><QrPicture {text} /></Dialog>
        </Share>
    }
}

fn text_of(link: &Link) -> String {
    let code = link.to_notation();
    sharing::public_address(&Route::Link(code.clone())).unwrap_or(code)
}

/// The link has a line of its own, so that a chat makes it one to press.
fn message_with(link: &Link) -> String {
    format!("{}\n{}", invitation(link), text_of(link))
}

#[derive(PartialEq, Properties)]
pub(crate) struct FoldedProps {
    pub(crate) link: Link,
    pub(crate) label: AttrValue,
    pub(crate) code_label: AttrValue,
    pub(crate) is_main: bool,
    /// The player is asked this wherever the link can be sent.
    #[prop_or_default]
    pub(crate) question: Option<Html>,
}

/// A `ShareLink` for an ending's card.
#[component]
pub(crate) fn FoldedLink(props: &FoldedProps) -> Html {
    let FoldedProps { link, label, code_label, is_main, question } = props;
    let send_at_once = is_main.then(|| message_with(link));
    html! {
        <>
            if *is_main {
                {question.clone()}
            }
            <Fold {send_at_once}>
                if !is_main {
                    {question.clone()}
                }
                <ShareLink link={link.clone()} {label} {code_label} is_main={*is_main} />
            </Fold>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct FoldProps {
    /// While folded, a main button sends this text.
    pub(crate) send_at_once: Option<String>,
    pub(crate) children: Html,
}

/// Keeps what there is to send behind a button, until the player asks to see it.
#[component]
pub(crate) fn Fold(FoldProps { send_at_once, children }: &FoldProps) -> Html {
    let is_unfolded = use_state(|| false);
    let unfolded = use_node_ref();
    use_effect_with((*is_unfolded, unfolded.clone()), |(_, unfolded)| {
        document::focus(unfolded.cast())
    });
    if *is_unfolded {
        return html! {
            <div ref={unfolded} class="unfolded-link" role="group" aria-label={t!("show-link")} tabindex="-1">
                {children.clone()}
            </div>
        };
    }
    html! {
        <>
            if let Some(text) = send_at_once.clone() {
                <SendButton {text} is_main=true />
            }
            <button type="button" class="button" onclick={move |_| is_unfolded.set(true)}>
                {t!("show-link")}
            </button>
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ShareProps {
    pub(crate) label: AttrValue,
    pub(crate) text: AttrValue,
    /// The button sends this in place of the bare text.
    #[prop_or_default]
    pub(crate) message: Option<AttrValue>,
    pub(crate) is_main: bool,
    /// The children are further ways to pass the text on.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Share(ShareProps { label, text, message, is_main, children }: &ShareProps) -> Html {
    let rows = text.lines().count();
    let oncopy = use_app().send.on(AppMsg::PassedOn(text.to_string()));
    html! {
        <div class="field share" {oncopy}>
            <label for="shared">{label}</label>
            <div class="row">
                if rows > 1 {
                    <textarea id="shared" readonly=true rows={rows.to_string()} value={text} />
                } else {
                    <input id="shared" readonly=true value={text} />
                }
                <SendButton text={message.as_ref().unwrap_or(text)} is_main={*is_main} />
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

/// Opens the device's share sheet if it has one, and otherwise copies.
#[component]
fn SendButton(CopyProps { text, is_main }: &CopyProps) -> Html {
    let send = use_app().send;
    if !sharing::has_share_sheet() {
        return html! { <CopyButton {text} is_main={*is_main} /> };
    }
    let text = text.clone();
    let onclick = move |_| spawn_local(share(text.clone(), send.clone()));
    let class = classes!("button", is_main.then_some("primary"));
    html! { <button type="button" {class} data-once="" {onclick}>{t!("share")}</button> }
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
    match sharing::share(&text).await {
        ShareOutcome::Sent => _ = send.emit(AppMsg::PassedOn(text.to_string())),
        ShareOutcome::Cancelled => {}
        ShareOutcome::Failed => _ = send.emit(AppMsg::Tell(Notice::NotShared)),
    }
}

async fn copy(text: AttrValue, send: Sender<AppMsg>) {
    let is_copied = sharing::copy(&text).await;
    if is_copied {
        send.emit(AppMsg::PassedOn(text.to_string()));
    }
    send.emit(AppMsg::Tell(if is_copied { Notice::Copied } else { Notice::NotCopied }));
}
