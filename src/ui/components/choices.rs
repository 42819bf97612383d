//! Radios and checkboxes.

use yew::prelude::*;

use super::{Face, Portrait, Text};
use crate::text::Wording;

#[derive(Clone, PartialEq)]
pub(crate) struct Choice<T> {
    pub(crate) value: T,
    pub(crate) label: Html,
}

impl<T> Choice<T> {
    pub(crate) fn new(value: T, name: String) -> Self {
        Self { value, label: name.into() }
    }

    /// Makes a choice of each value, labelled with its name.
    pub(crate) fn named(values: &[T]) -> Vec<Self>
    where
        T: Copy + Wording,
    {
        values.iter().map(|&value| Self::new(value, value.words())).collect()
    }

    pub(crate) fn with_face(self) -> Self
    where
        T: Copy + Into<Face>,
    {
        let face: Face = self.value.into();
        Self { label: html! { <><Portrait {face} />{self.label}</> }, ..self }
    }

    pub(crate) fn explained(value: T, name: String, explanation: String) -> Self {
        let label = html! {
            <span><b>{name}</b>{" "}<small><Text text={explanation} /></small></span>
        };
        Self { value, label }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct RadiosProps<T: PartialEq> {
    pub(crate) class: Classes,
    pub(crate) legend: AttrValue,
    pub(crate) choices: Vec<Choice<T>>,
    pub(crate) chosen: T,
    pub(crate) onchoose: Callback<T>,
}

#[component]
pub(crate) fn Radios<T: Copy + PartialEq + 'static>(props: &RadiosProps<T>) -> Html {
    html! {
        <fieldset class={props.class.clone()}>
            <legend>{&props.legend}</legend>
            <div class="choices">
                for Choice { value, label } in props.choices.iter().cloned() {
                    <label class={classes!((value == props.chosen).then_some("chosen"))}>
                        <input
                            type="radio"
                            name={&props.legend}
                            checked={value == props.chosen}
                            onchange={props.onchoose.reform(move |_| value)}
                        />
                        {label}
                    </label>
                }
            </div>
        </fieldset>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct CheckboxProps {
    /// A change of language keeps a tick only if the app holds it, it is in a form, or it has an id.
    #[prop_or_default]
    pub(crate) id: Option<&'static str>,
    pub(crate) label: AttrValue,
    pub(crate) checked: bool,
    pub(crate) ontoggle: Callback<bool>,
}

#[component]
pub(crate) fn Checkbox(
    &CheckboxProps { id, ref label, checked, ref ontoggle }: &CheckboxProps,
) -> Html {
    html! {
        <label class="tick">
            <input {id} type="checkbox" {checked} onchange={ontoggle.reform(move |_| !checked)} />
            {label}
        </label>
    }
}
