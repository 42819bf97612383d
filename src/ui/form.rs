//! Forms. The browser keeps what is typed, so neither a refusal nor a password manager loses any.

use yew::prelude::*;

use super::Ui;
use super::parts::{block, element, text, when, words};
use crate::accounts::PasswordRule;
use crate::app::{Action, Field};
use crate::browser::page;

/// Its id, label, type and autocomplete token.
pub(super) fn describe(field: Field) -> [&'static str; 4] {
    match field {
        Field::Name => ["name", "User name", "text", "username"],
        Field::BirthDate => ["birth-date", "Date of birth", "date", "bday"],
        Field::Password => ["password", "Password", "password", "current-password"],
        Field::FirstPassword => ["password", "Password", "password", "new-password"],
        Field::CurrentPassword => ["current", "Current password", "password", "current-password"],
        Field::NewPassword => ["new", "New password", "password", "new-password"],
        Field::RecoveryCode => ["code", "Recovery code", "text", "off"],
        Field::Link => ["link", "Code or link", "text", "off"],
        Field::Position => ["position", "Position", "text", "off"],
        Field::Target => ["target", "Target", "text", "off"],
        Field::Backup => ["backup", "Import backup", "file", "off"],
        Field::Move | Field::Screen => [""; 4],
    }
}

/// What is in the field now.
pub(super) fn typed(field: Field) -> String {
    page::field(describe(field)[0]).map(|input| input.value()).unwrap_or_default()
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    ui: Ui,
    fields: &'static [Field],
    submit: &'static str,
    action: Callback<(), Action>,
    /// Shown between the fields and the button.
    children: Html,
}

pub(super) fn form(
    ui: &Ui,
    fields: &'static [Field],
    extra: Html,
    submit: &'static str,
    action: fn() -> Action,
) -> Html {
    html! { <Form ui={ui.clone()} {fields} {submit} action={move |()| action()}>{extra}</Form> }
}

#[component]
fn Form(Props { ui, fields, submit, action, children }: &Props) -> Html {
    let shown = use_state(|| None::<Field>);
    let redraw = use_force_update();

    let (own, name) = (*fields, ui.expected_name.clone());
    let is_new = *use_state(|| ui.entries) == ui.entries;
    let recheck = redraw.clone();
    use_effect_with(ui.entries, move |_| {
        // On a slow device a new form can be filled in before this runs.
        for &field in own.iter().filter(|&&field| !is_new || typed(field).is_empty()) {
            let value = if field == Field::Name { &name } else { "" };
            page::field(describe(field)[0]).inspect(|input| input.set_value(value));
        }
        // The password's ticks were drawn for what has just been cleared.
        if !is_new {
            recheck.force_update();
        }
    });
    let refused =
        ui.refusal.as_ref().map(|refusal| refusal.field).filter(|field| fields.contains(field));
    use_effect_with((refused, ui.actions), |&(refused, _)| {
        page::focus(refused.and_then(|field| page::field(describe(field)[0])).map(Into::into));
    });

    let (sender, action) = (ui.clone(), action.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        sender.send(action.emit(()));
    };
    html! {
        <form class="form" novalidate=true {onsubmit} oninput={move |_| redraw.force_update()}>
            {fields.iter().map(|&field| entry(ui, field, &shown)).collect::<Vec<Html>>()}
            {children.clone()}
            <button class={if ui.is_busy { "button primary busy" } else { "button primary" }}>{*submit}</button>
        </form>
    }
}

fn entry(ui: &Ui, field: Field, shown: &UseStateHandle<Option<Field>>) -> Html {
    let [id, label, kind, autocomplete] = describe(field);
    let is_shown = **shown == Some(field);
    let has_rules = autocomplete == "new-password";
    let toggle = {
        let shown = shown.clone();
        move |_| shown.set((!is_shown).then_some(field))
    };
    let input = html! {
        <input {id} name={id} type={if is_shown { "text" } else { kind }} {autocomplete}
            autocapitalize="none" spellcheck="false"
            // Without it, browsers wait for a year of six digits.
            max={(kind == "date").then_some("9999-12-31")}
            aria-invalid={ui.alert_id(field).map(|_| "true")}
            aria-describedby={ui.alert_id(field).or(has_rules.then_some("password-rules"))} />
    };
    let toggle = when(kind == "password", || {
        html! {
            <button type="button" class="button repeatable" aria-pressed={is_shown.to_string()} onclick={toggle}>
                {"Show"}{words("span", "unseen", " password")}
            </button>
        }
    });
    block(
        "field",
        vec![
            label_for(id, label),
            block("row", vec![input, toggle]),
            ui.alert(field),
            when(has_rules, || password_rules(ui, &typed(field))),
        ],
    )
}

pub(super) fn label_for(id: &'static str, label: &'static str) -> Html {
    html! { <label for={id}>{label}</label> }
}

fn password_rules(ui: &Ui, password: &str) -> Html {
    let name = ui.account().map_or_else(|| typed(Field::Name), |account| account.name.to_string());
    let item = |rule: PasswordRule| {
        let (class, verdict) =
            if rule.is_met(password, &name) { ("met", ": met") } else { ("", ": not met") };
        element("li", class, vec![text(rule.label()), words("span", "unseen", verdict)])
    };
    html! { <ul id="password-rules">{Vec::from(PasswordRule::ALL.map(item))}</ul> }
}
