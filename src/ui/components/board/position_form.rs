//! The field in which a position is typed, under a board.

use yew::prelude::*;

use super::aiming::Aim;
use crate::app::{AppMsg, Field, Target};
use crate::browser::document;
use crate::text::placing::position_example;
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::{REFUSAL_ID, RefusalAlert, Text};
use crate::ui::hooks::{use_app, use_refusal};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) aim: Aim,
    pub(crate) label: AttrValue,
    pub(crate) send: Sender<Target>,
    /// These are the submit button and any beside it.
    pub(crate) buttons: Html,
    /// The children come last, below any refusal.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn PositionForm(props: &Props) -> Html {
    let is_refused = use_refusal(Field::Position).is_some();
    // An empty field that was refused is put right by aiming.
    let dismiss = use_app().send.on(AppMsg::DismissRefusal);
    use_effect_with(props.aim.input.drawn_text().is_empty(), move |&is_empty| {
        if is_refused && !is_empty {
            dismiss.emit(());
        }
    });
    let input = props.aim.input.clone();
    let send = props.send.clone();
    let depth = props.aim.depth();
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        let is_accepted = send.emit(Target::Typed(input.value(), depth));
        if is_accepted {
            input.set("");
        } else if let Some(field) = input.element()
            && document::has_focus_within(&field)
        {
            // The next try then replaces what was refused.
            field.select();
        }
    };
    html! {
        <form class="entry" novalidate=true {onsubmit}>
            <label for="position">{&props.label}</label>
            <input
                ref={&props.aim.input.node}
                id="position"
                autocomplete="off"
                autocapitalize="none"
                autocorrect="off"
                spellcheck="false"
                enterkeyhint="go"
                placeholder={t!("position-example", example = position_example(props.aim.rules))}
                aria-invalid={is_refused.then_some("true")}
                aria-describedby={is_refused.then_some(REFUSAL_ID)}
                oninput={props.aim.input.oninput()}
            />
            {props.buttons.clone()}
            <RefusalAlert field={Field::Position} />
            <RefusalAlert field={Field::Move} />
            {props.children.clone()}
        </form>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct HelpProps {
    pub(crate) with_mouse: AttrValue,
    pub(crate) with_finger: AttrValue,
}

/// Says how to use the board. The style sheet shows the text that suits the device.
#[component]
pub(crate) fn BoardHelp(HelpProps { with_mouse, with_finger }: &HelpProps) -> Html {
    html! {
        <span class="help">
            <span class="with-mouse"><Text text={with_mouse} /></span>
            <span class="with-finger"><Text text={with_finger} /></span>
        </span>
    }
}
