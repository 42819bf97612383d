//! The settings that only a logged-in account has.

use yew::prelude::*;

use crate::accounts::UserName;
use crate::app::pages::settings::{AccountMsg, AccountView};
use crate::app::{Field, Notice};
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::{
    BirthDateField, Card, Confirm, Dialog, Form, NewPasswordField, PasswordField, Text,
};
use crate::ui::hooks::{use_input, use_on_notice};

#[derive(PartialEq, Properties)]
pub(super) struct FormProps {
    pub(super) name: UserName,
    pub(super) send: Sender<AccountMsg>,
}

#[component]
pub(super) fn ChangePassword(FormProps { name, send }: &FormProps) -> Html {
    let current = use_input();
    let new = use_input();
    let fields = [current.clone(), new.clone()];
    let clear = Callback::from(move |()| {
        for field in &fields {
            field.set("");
        }
    });
    use_on_notice(Some(Notice::PasswordChanged), clear);
    let onsubmit = {
        let current = current.clone();
        let new = new.clone();
        send.with(move |()| AccountMsg::ChangePassword {
            current: current.value(),
            new: new.value(),
        })
    };
    html! {
        <Card title={t!("field-password")}>
            <Form submit={t!("change-password")} is_main=false {onsubmit}>
                <KnownUser name={name.clone()} />
                <PasswordField
                    input={current}
                    field={Field::CurrentPassword}
                    id="current"
                    label={t!("field-current-password")}
                />
                <NewPasswordField input={new} user_name={name.to_string()} />
            </Form>
        </Card>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct AccountProps {
    pub(super) account: AccountView,
    pub(super) send: Sender<AccountMsg>,
}

#[component]
pub(super) fn AccountCard(AccountProps { account, send }: &AccountProps) -> Html {
    let name = &account.name;
    let about_code = if account.has_recovery_code {
        t!("recovery-code-present")
    } else {
        t!("recovery-code-absent")
    };
    html! {
        <Card title={t!("settings-account")}>
            <p class="quiet"><Text text={about_code} /></p>
            <div class="quiet-links">
                <Dialog
                    opener={t!("renew")}
                    title={t!("renew-title")}
                    closed_by={Notice::RecoveryCodeRenewed}
                >
                    <RenewCode name={name.clone()} send={send.clone()} />
                </Dialog>
                <Dialog
                    opener={t!("birth-date-change")}
                    title={t!("birth-date-title")}
                    closed_by={Notice::BirthDateChanged}
                >
                    <ChangeBirthDate name={name.clone()} send={send.clone()} />
                </Dialog>
                <Confirm
                    opener={t!("delete-account")}
                    question={t!("delete-account-question")}
                    consequence={t!("delete-account-about", name = account.name.to_string())}
                    yes={t!("delete-account-yes")}
                    no={t!("delete-account-no")}
                    onconfirm={send.on(AccountMsg::Delete)}
                />
            </div>
        </Card>
    }
}

#[component]
fn RenewCode(FormProps { name, send }: &FormProps) -> Html {
    let password = use_input();
    let typed = password.clone();
    let onsubmit = send.with(move |()| AccountMsg::RenewRecoveryCode { password: typed.value() });
    html! {
        <Form submit={t!("renew-submit")} {onsubmit}>
            <KnownUser name={name.clone()} />
            <PasswordField input={password} />
            <p class="quiet">{t!("renew-about")}</p>
        </Form>
    }
}

#[component]
fn ChangeBirthDate(FormProps { name, send }: &FormProps) -> Html {
    let birth_date = use_input();
    let password = use_input();
    let onsubmit = {
        let birth_date = birth_date.clone();
        let password = password.clone();
        send.with(move |()| AccountMsg::ChangeBirthDate {
            password: password.value(),
            birth_date: birth_date.value(),
        })
    };
    html! {
        <Form submit={t!("birth-date-submit")} {onsubmit}>
            <KnownUser name={name.clone()} />
            <BirthDateField input={birth_date} />
            <PasswordField input={password} />
        </Form>
    }
}

#[derive(PartialEq, Properties)]
struct UserProps {
    name: UserName,
}

/// Tells a password manager which account a form is for.
#[component]
fn KnownUser(UserProps { name }: &UserProps) -> Html {
    html! {
        <input
            name="username"
            autocomplete="username"
            value={name.to_string()}
            readonly=true
            hidden=true
        />
    }
}
