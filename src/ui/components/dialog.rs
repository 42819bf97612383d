//! Buttons that open a modal dialog. The browser traps the focus in it, and hands it back.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::Text;
use crate::app::Notice;
use crate::browser::double_press;
use crate::text::t;
use crate::ui::hooks::use_on_notice;

#[derive(PartialEq, Properties)]
pub(crate) struct DialogProps {
    /// This labels the button that opens the dialog.
    pub(crate) opener: AttrValue,
    pub(crate) title: AttrValue,
    /// This labels the button that does nothing but close the dialog.
    #[prop_or_else(|| t!("close").into())]
    pub(crate) leave: AttrValue,
    /// This second button closes the dialog and acts. It never appears under the press that opened it.
    #[prop_or_default]
    pub(crate) action: Option<(AttrValue, Callback<()>)>,
    /// The dialog closes at this notice, which says that the form inside it is done.
    #[prop_or_default]
    pub(crate) closed_by: Option<Notice>,
    pub(crate) children: Html,
}

#[component]
pub(crate) fn Dialog(props: &DialogProps) -> Html {
    let is_open = use_state(|| false);
    let opening = is_open.setter();
    let closing = is_open.setter();
    html! {
        <>
            <button type="button" class="button" onclick={move |_| opening.set(true)}>
                {&props.opener}
            </button>
            if *is_open {
                <Modal
                    title={&props.title}
                    leave={&props.leave}
                    action={props.action.clone()}
                    closed_by={props.closed_by.clone()}
                    onclose={move |()| closing.set(false)}
                >
                    {props.children.clone()}
                </Modal>
            }
        </>
    }
}

/// These props mean what they do in `DialogProps`.
#[derive(PartialEq, Properties)]
pub(crate) struct ModalProps {
    pub(crate) title: AttrValue,
    pub(crate) leave: AttrValue,
    pub(crate) action: Option<(AttrValue, Callback<()>)>,
    #[prop_or_default]
    pub(crate) closed_by: Option<Notice>,
    pub(crate) onclose: Callback<()>,
    pub(crate) children: Html,
}

/// A dialog with no button to open it. It opens as it is first drawn.
#[component]
pub(crate) fn Modal(props: &ModalProps) -> Html {
    let node = use_node_ref();
    let action_button = use_node_ref();
    use_effect_with((node.clone(), action_button.clone()), |(node, action_button)| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            _ = dialog.show_modal();
            if let Some(button) = action_button.cast() {
                double_press::dodge_last_press(&button, &dialog);
            }
        }
    });
    let close = use_callback(node.clone(), |(), node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    });
    use_on_notice(props.closed_by.clone(), close.clone());
    let close_and = |act: Callback<()>| {
        let close = close.clone();
        move |_: MouseEvent| {
            close.emit(());
            act.emit(());
        }
    };
    html! {
        <dialog ref={&node} aria-labelledby="dialog-title" onclose={props.onclose.reform(drop)}>
            <h2 id="dialog-title">{&props.title}</h2>
            {props.children.clone()}
            <div class="actions">
                // The safe answer comes first, so it is the one that has the focus.
                <button type="button" class="button" onclick={close_and(Callback::noop())}>
                    {&props.leave}
                </button>
                if let Some((label, act)) = &props.action {
                    <button
                        ref={&action_button}
                        type="button"
                        class="button primary"
                        onclick={close_and(act.clone())}
                    >
                        {label}
                    </button>
                }
            </div>
        </dialog>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct ConfirmProps {
    pub(crate) opener: AttrValue,
    pub(crate) question: AttrValue,
    pub(crate) consequence: AttrValue,
    pub(crate) yes: AttrValue,
    pub(crate) no: AttrValue,
    pub(crate) onconfirm: Callback<()>,
}

/// Asks before something that cannot be undone.
#[component]
pub(crate) fn Confirm(props: &ConfirmProps) -> Html {
    let action = (props.yes.clone(), props.onconfirm.clone());
    html! {
        <Dialog opener={&props.opener} title={&props.question} leave={&props.no} {action}>
            <p><Text text={&props.consequence} /></p>
        </Dialog>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct NewGameProps {
    /// This says what becomes of the game that is open.
    pub(crate) consequence: AttrValue,
    pub(crate) onconfirm: Callback<()>,
}

#[component]
pub(crate) fn ConfirmNewGame(NewGameProps { consequence, onconfirm }: &NewGameProps) -> Html {
    html! {
        <Confirm
            opener={t!("new-game")}
            question={t!("new-game-question")}
            {consequence}
            yes={t!("new-game-yes")}
            no={t!("keep-playing")}
            {onconfirm}
        />
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RemovalProps {
    #[prop_or_else(|| t!("remove").into())]
    pub(crate) opener: AttrValue,
    pub(crate) consequence: AttrValue,
    pub(crate) onconfirm: Callback<()>,
}

#[component]
pub(crate) fn ConfirmRemoval(
    RemovalProps { opener, consequence, onconfirm }: &RemovalProps,
) -> Html {
    html! {
        <Confirm
            {opener}
            question={t!("remove-question")}
            {consequence}
            yes={t!("remove-yes")}
            no={t!("remove-no")}
            {onconfirm}
        />
    }
}
