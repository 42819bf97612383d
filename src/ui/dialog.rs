//! A button that opens a modal dialog. The browser traps the focus in it, and hands it back.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::Ui;
use super::parts::{block, button, paragraph, text};
use crate::app::Action;

#[derive(PartialEq, Properties)]
struct Props {
    opener: &'static str,
    title: &'static str,
    children: Html,
    /// The label of the button that does nothing but close it.
    leave: &'static str,
    confirm: Option<(&'static str, Callback<MouseEvent>)>,
    /// It closes when this changes, as it does when a form inside is accepted.
    entries: u32,
}

pub(super) fn dialog(ui: &Ui, opener: &'static str, title: &'static str, content: Html) -> Html {
    html! { <Dialog {opener} {title} leave="Close" confirm={None} entries={ui.entries}>{content}</Dialog> }
}

/// What to ask before something that cannot be undone.
pub(super) struct Question {
    pub(super) opener: &'static str,
    pub(super) title: &'static str,
    pub(super) yes: &'static str,
    pub(super) no: &'static str,
}

pub(super) fn confirm(ui: &Ui, question: &Question, consequence: &str, action: Action) -> Html {
    let &Question { opener, title, yes, no } = question;
    html! {
        <Dialog {opener} {title} leave={no} confirm={(yes, ui.on(action))} entries={ui.entries}>
            {paragraph(consequence)}
        </Dialog>
    }
}

#[component]
fn Dialog(props: &Props) -> Html {
    let (node, is_open) = (use_node_ref(), use_state(|| false));
    let close = {
        let node = node.clone();
        Callback::from(move |()| {
            _ = node.cast::<HtmlDialogElement>().inspect(|dialog| dialog.close())
        })
    };
    let (opening, closing) = (node.clone(), close.clone());
    use_effect_with(*is_open, move |_| {
        _ = opening.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())
    });
    use_effect_with(props.entries, move |_| closing.emit(()));

    let confirm = props.confirm.clone().map(|(label, confirmed)| {
        let close = close.clone();
        button(
            "button primary",
            text(label),
            Callback::from(move |click| {
                close.emit(());
                confirmed.emit(click);
            }),
        )
    });
    // The safe answer comes first, so it is the one that has the focus.
    let answers = vec![
        button("button", text(props.leave), close.reform(|_| ())),
        confirm.unwrap_or_default(),
    ];
    let (opener, closer) = (is_open.setter(), is_open.setter());
    html! {
        <>
            {button("button", text(props.opener), Callback::from(move |_| opener.set(true)))}
            if *is_open {
                <dialog ref={node} aria-labelledby="dialog-title" onclose={move |_| closer.set(false)}>
                    <h2 id="dialog-title">{props.title}</h2>
                    {props.children.clone()}
                    {block("actions", answers)}
                </dialog>
            }
        </>
    }
}
