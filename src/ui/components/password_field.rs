//! A password's field, with its toggle and the rules for a new one.

use strum::VariantArray;
use yew::prelude::*;

use super::{Text, TextField};
use crate::accounts::PasswordRule;
use crate::app::Field;
use crate::text::{Wording, t};
use crate::ui::hooks::Input;

const RULES_ID: &str = "password-rules";

#[derive(PartialEq, Properties)]
pub(crate) struct PasswordProps {
    pub(crate) input: Input,
    #[prop_or(Field::Password)]
    pub(crate) field: Field,
    #[prop_or("password")]
    pub(crate) id: &'static str,
    #[prop_or_else(|| t!("field-password").into())]
    pub(crate) label: AttrValue,
    /// A new password is given its user's name here. The rules are then ticked off as it is typed.
    #[prop_or_default]
    pub(crate) new_for: Option<AttrValue>,
}

#[component]
pub(crate) fn PasswordField(props: &PasswordProps) -> Html {
    let is_shown = use_state(|| false);
    let toggle = is_shown.clone();
    let button = html! {
        <button
            type="button"
            class="button"
            data-repeatable=""
            aria-label={t!("password-show-name")}
            aria-pressed={is_shown.to_string()}
            onclick={move |_| toggle.set(!*toggle)}
        >
            {t!("password-show")}
        </button>
    };
    html! {
        <TextField
            input={props.input.clone()}
            field={props.field}
            id={props.id}
            label={&props.label}
            kind={if *is_shown { "text" } else { "password" }}
            autocomplete={if props.new_for.is_some() { "new-password" } else { "current-password" }}
            described_by={props.new_for.as_ref().map(|_| RULES_ID)}
            {button}
        >
            if let Some(name) = &props.new_for {
                <ul id={RULES_ID}>
                    for &rule in PasswordRule::VARIANTS {
                        <RuleTick {rule} is_met={rule.is_met(props.input.drawn_text(), name)} />
                    }
                </ul>
            }
        </TextField>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct NewPasswordProps {
    pub(crate) input: Input,
    pub(crate) user_name: AttrValue,
}

/// The field for a password that replaces another.
#[component]
pub(crate) fn NewPasswordField(NewPasswordProps { input, user_name }: &NewPasswordProps) -> Html {
    html! {
        <PasswordField
            input={input.clone()}
            field={Field::NewPassword}
            id="new"
            label={t!("field-new-password")}
            new_for={user_name}
        />
    }
}

#[derive(PartialEq, Properties)]
struct RuleProps {
    rule: PasswordRule,
    is_met: bool,
}

#[component]
fn RuleTick(&RuleProps { rule, is_met }: &RuleProps) -> Html {
    html! {
        <li class={classes!(is_met.then_some("met"))}>
            {rule.words()}
            <span class="visually-hidden">
                <Text text={if is_met { t!("rule-met") } else { t!("rule-not-met") }} />
            </span>
        </li>
    }
}
