//! The settings that only a member has.

use yew::prelude::*;

use crate::accounts::UserName;
use crate::app::pages::settings::{AccountMsg, AccountView};
use crate::app::{Field, Notice};
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::{Card, Confirm, Dialog, Form, PasswordField};
use crate::ui::hooks::{use_input, use_on_notice};

#[derive(PartialEq, Properties)]
pub(super) struct ChangePasswordProps {
    pub(super) name: UserName,
    pub(super) send: Sender<AccountMsg>,
}

#[component]
pub(super) fn ChangePassword(ChangePasswordProps { name, send }: &ChangePasswordProps) -> Html {
    let (current, new) = (use_input(), use_input());
    let fields = [current.clone(), new.clone()];
    let clear = Callback::from(move |()| fields.iter().for_each(|field| field.set("")));
    use_on_notice(Some(Notice::PasswordChanged), clear);
    let onsubmit = {
        let (current, new) = (current.clone(), new.clone());
        send.with(move |()| AccountMsg::ChangePassword {
            current: current.value(),
            new: new.value(),
        })
    };
    html! {
        <Card title={t!("field-password")}>
            <Form submit={t!("change-password")} {onsubmit}>
                <PasswordField
                    input={current}
                    field={Field::CurrentPassword}
                    id="current"
                    label={t!("field-current-password")}
                />
                <PasswordField
                    input={new}
                    field={Field::NewPassword}
                    id="new"
                    label={t!("field-new-password")}
                    new_for={name.to_string()}
                />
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
    let password = use_input();
    let typed = password.clone();
    let onsubmit = send.with(move |()| AccountMsg::RenewRecoveryCode { password: typed.value() });
    html! {
        <Card title={t!("settings-account")}>
            <p class="quiet">
                if account.has_recovery_code {
                    {t!("recovery-code-present")}
                } else {
                    {t!("recovery-code-absent")}
                }
            </p>
            <div class="actions">
                <Dialog
                    opener={t!("renew")}
                    title={t!("renew-title")}
                    closed_by={Notice::RecoveryCodeRenewed}
                >
                    <Form submit={t!("renew-submit")} {onsubmit}>
                        <PasswordField input={password} />
                        <p class="quiet">{t!("renew-about")}</p>
                    </Form>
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
