//! The buttons under a board, with the field in which a position is typed.

use yew::prelude::*;

use super::aiming::Aim;
use crate::app::{AppMsg, Field, Target};
use crate::browser::document;
use crate::text::placing::position_example;
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::{REFUSAL_ID, RefusalAlert, Symbol, Text};
use crate::ui::hooks::{use_app, use_refusal};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub(crate) aim: Aim,
    pub(crate) label: AttrValue,
    pub(crate) send: Sender<Target>,
    /// These controls are for typing, like the field. On a touch screen they all wait behind a button.
    #[prop_or_default]
    pub(crate) before_field: Html,
    #[prop_or_default]
    pub(crate) after_field: Html,
    /// The children are the buttons that are always shown.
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
    let is_typing = use_state_eq(|| false);
    use_effect_with((*is_typing, props.aim.input.node.clone()), |(is_typing, field)| {
        if *is_typing {
            document::focus(field.cast());
        }
    });
    let start_typing = Callback::from(is_typing.setter()).reform(|_| true);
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
            if !*is_typing {
                <button
                    type="button"
                    class="button with-finger start-typing"
                    aria-label={t!("type-position")}
                    onclick={start_typing}
                >
                    <Symbol class="icon" id="icon-keyboard" />
                </button>
            }
            <div class={classes!("typed", (!*is_typing).then_some("with-mouse"))}>
                {props.before_field.clone()}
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
                {props.after_field.clone()}
            </div>
            {props.children.clone()}
            <RefusalAlert field={Field::Position} />
            <RefusalAlert field={Field::Move} />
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
