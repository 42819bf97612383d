//! Look and sound, backups, and the account.

use yew::prelude::*;

use super::backup::{advice, import_field, recovery_code};
use super::memory::memory;
use crate::accounts::Account;
use crate::app::{AccountAction, Action, Field, Lesson, Setting};
use crate::storage::{Pace, Theme};
use crate::ui::Ui;
use crate::ui::dialog::{Question, confirm, dialog};
use crate::ui::form::{form, typed};
use crate::ui::parts::{Choice, arrival, aside, block, card, checkbox, radios, title, when};
use crate::wording;

pub(super) fn settings(ui: &Ui, prunable: usize) -> Html {
    let mut cards = vec![play(ui), data(ui, prunable)];
    if let Some(account) = ui.account() {
        cards.extend([password(ui), account_card(ui, account)]);
    }
    let code = when(ui.recovery_code.is_some(), || arrival("Keep this", vec![recovery_code(ui)]));
    block("page stack", vec![title("Settings"), code, advice(ui), block("tiles wide", cards)])
}

fn play(ui: &Ui) -> Html {
    let set = &ui.preferences;
    let themes = Theme::ALL.map(|theme| {
        let name = ["System", "Light", "Dark"][theme as usize];
        Choice::new(name, theme == set.theme, Action::Set(Setting::Theme(theme)))
    });
    let paces = Pace::ALL.map(|pace| {
        let name = ["Instant", "Brisk", "Relaxed"][pace as usize];
        Choice::new(name, pace == set.pace, Action::Set(Setting::Pace(pace)))
    });
    card(
        "card stack",
        "Playing",
        vec![
            radios(ui, "segments", "Theme", themes.into()),
            radios(ui, "segments", "The computer’s pace", paces.into()),
            checkbox("Sound", set.has_sound, ui.on(Action::Set(Setting::Sound(!set.has_sound)))),
            memory(ui, Lesson::Rounds),
            memory(ui, Lesson::Fleets),
        ],
    )
}

fn data(ui: &Ui, prunable: usize) -> Html {
    let question = Question {
        opener: "Delete older games",
        title: "Delete older games?",
        yes: "Yes, delete them",
        no: "Keep them",
    };
    let consequence = format!(
        "This deletes the older half of your finished games ({}) for good. Daily hunts stay. Export a backup first to keep a copy.",
        wording::count(prunable, "game")
    );
    card(
        "card stack",
        "Your games",
        vec![
            aside(
                "Everything is kept in this browser only. A backup is one file, to keep safe or to take to another device.",
            ),
            block(
                "actions",
                vec![
                    ui.button("button primary", "Export backup", Action::Export),
                    when(prunable > 0, || confirm(ui, &question, &consequence, Action::Prune)),
                ],
            ),
            import_field(ui),
        ],
    )
}

fn password(ui: &Ui) -> Html {
    let action = || {
        AccountAction::ChangePassword {
            current: typed(Field::CurrentPassword),
            new: typed(Field::NewPassword),
        }
        .into()
    };
    let fields = &[Field::CurrentPassword, Field::NewPassword];
    card(
        "card stack",
        "Password",
        vec![form(ui, fields, Html::default(), "Change password", action)],
    )
}

fn account_card(ui: &Ui, account: &Account) -> Html {
    let renew = || AccountAction::RenewRecoveryCode { password: typed(Field::Password) }.into();
    let renewal = form(
        ui,
        &[Field::Password],
        aside("Any earlier code will stop working."),
        "Make a new code",
        renew,
    );
    let question = Question {
        opener: "Delete account",
        title: "Delete this account?",
        yes: "Yes, delete it",
        no: "Keep it",
    };
    let consequence = format!(
        "This deletes {} and all of its games from this browser. Only a backup can bring them back.",
        account.name
    );
    card(
        "card stack",
        "Account",
        vec![
            aside(if account.recovery.is_some() {
                "Your recovery code resets a forgotten password, once. If you have lost the code, renew it."
            } else {
                "You have no recovery code. Without one, a forgotten password cannot be reset."
            }),
            block(
                "actions",
                vec![
                    dialog(ui, "Renew recovery code", "Renew your recovery code", renewal),
                    confirm(ui, &question, &consequence, AccountAction::Delete.into()),
                ],
            ),
        ],
    )
}
