//! A form's fields, each with its label and its refusal.

use yew::prelude::*;

use super::{REFUSAL_ID, RefusalAlert};
use crate::accounts::UserName;
use crate::app::Field;
use crate::browser::document;
use crate::text::t;
use crate::ui::hooks::{Input, use_initial_name, use_refusal};

#[derive(PartialEq, Properties)]
pub(crate) struct TextFieldProps {
    pub(crate) input: Input,
    /// The refusals about this field are shown under it.
    pub(crate) field: Field,
    pub(crate) id: &'static str,
    pub(crate) label: AttrValue,
    #[prop_or("text")]
    pub(crate) kind: &'static str,
    /// The field keeps line breaks. A one-line field would run the lines of a chat together.
    #[prop_or_default]
    pub(crate) is_multiline: bool,
    #[prop_or("off")]
    pub(crate) autocomplete: &'static str,
    #[prop_or_default]
    pub(crate) described_by: Option<&'static str>,
    /// This button stands beside the field.
    #[prop_or_default]
    pub(crate) button: Html,
    /// The children come below the field.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn TextField(props: &TextFieldProps) -> Html {
    let refusal = use_refusal(props.field);
    let is_refused = refusal.is_some();
    let node = props.input.node.clone();
    use_effect_with(refusal, move |refusal| {
        if refusal.is_some() {
            document::focus(node.cast());
        }
    });
    let described_by = if is_refused { Some(REFUSAL_ID) } else { props.described_by };
    html! {
        <div class="field">
            <label for={props.id}>{&props.label}</label>
            <div class="row">
                <@{if props.is_multiline { "textarea" } else { "input" }}
                    ref={&props.input.node}
                    id={props.id}
                    name={props.id}
                    type={(!props.is_multiline).then_some(props.kind)}
                    autocomplete={props.autocomplete}
                    autocapitalize="none"
                    autocorrect="off"
                    spellcheck="false"
                    // Without a limit, browsers wait for a year of six digits.
                    max={(props.kind == "date").then_some("9999-12-31")}
                    aria-invalid={is_refused.then_some("true")}
                    aria-describedby={described_by}
                    oninput={props.input.oninput()}
                />
                {props.button.clone()}
            </div>
            <RefusalAlert field={props.field} />
            {props.children.clone()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct NameProps {
    pub(crate) input: Input,
    #[prop_or_default]
    pub(crate) initial: Option<UserName>,
}

#[component]
pub(crate) fn NameField(NameProps { input, initial }: &NameProps) -> Html {
    use_initial_name(input.clone(), initial.clone());
    html! {
        <TextField
            input={input.clone()}
            field={Field::Name}
            id="name"
            label={t!("field-name")}
            autocomplete="username"
        />
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct BirthDateProps {
    pub(crate) input: Input,
}

#[component]
pub(crate) fn BirthDateField(BirthDateProps { input }: &BirthDateProps) -> Html {
    html! {
        <TextField
            input={input.clone()}
            field={Field::BirthDate}
            id="birth-date"
            label={t!("field-birth-date")}
            kind="date"
            autocomplete="bday"
        />
    }
}
