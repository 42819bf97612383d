//! Logging in, registering, unlocking and recovering.

use yew::prelude::*;

use super::backup::import_field;
use crate::accounts::UserName;
use crate::app::{AccountAction, Field, Player, Route};
use crate::browser::page;
use crate::ui::Ui;
use crate::ui::form::{form, typed};
use crate::ui::parts::{art, aside, block, element, link, paragraph, text, title, when, words};
use crate::wording;

const KEEP_ID: &str = "keep-games";

/// The form in a card, beside a word on what this is.
fn doorway(children: Vec<Html>) -> Html {
    let pitch = vec![
        words("p", "slogan", "Can you out-guess the computer?"),
        paragraph(
            "Rock Paper Scissors and Battleship+, against opponents that cannot cheat, with a coach after every game.",
        ),
        art("seascape"),
        aside("Works offline. No ads, no server, no tracking."),
    ];
    block("doorway", vec![block("pitch", pitch), block("card stack", children)])
}

pub(super) fn log_in(ui: &Ui) -> Html {
    let action = || {
        AccountAction::LogIn { name: typed(Field::Name), password: typed(Field::Password) }.into()
    };
    doorway(vec![
        title("Log in"),
        form(ui, &[Field::Name, Field::Password], Html::default(), "Log in", action),
        ui.button("button", "Play as guest", AccountAction::PlayAsGuest.into()),
        block(
            "links",
            vec![
                link("", &Route::Register, "Create account"),
                link("", &Route::Recover, "Forgot your password?"),
            ],
        ),
        import_field(ui),
    ])
}

pub(super) fn register(ui: &Ui, guest_games: usize) -> Html {
    let action = || {
        AccountAction::Register {
            name: typed(Field::Name),
            birth_date: typed(Field::BirthDate),
            password: typed(Field::FirstPassword),
            keeps_guest_games: page::field(KEEP_ID).is_some_and(|tick| tick.checked()),
        }
        .into()
    };
    let offer = when(
        ui.player == Some(Player::Guest) && guest_games > 0,
        || html! { <KeepGames {guest_games} /> },
    );
    doorway(vec![
        title("Create an account"),
        aside(
            "It stays in this browser. Your date of birth unlocks it after three wrong passwords.",
        ),
        form(
            ui,
            &[Field::Name, Field::BirthDate, Field::FirstPassword],
            offer,
            "Create account",
            action,
        ),
        back_to_login(),
    ])
}

#[derive(PartialEq, Properties)]
struct KeepProps {
    guest_games: usize,
}

#[component]
fn KeepGames(&KeepProps { guest_games }: &KeepProps) -> Html {
    let is_ticked = use_state(|| true);
    let checked = *is_ticked;
    html! {
        <label class="tick">
            <input id={KEEP_ID} type="checkbox" {checked} onchange={move |_| is_ticked.set(!checked)} />
            {format!("Keep the {} played here as a guest", wording::count(guest_games, "game"))}
        </label>
    }
}

pub(super) fn unlock(ui: &Ui, name: &UserName, wait: u64) -> Html {
    let action = || AccountAction::Unlock { birth_date: typed(Field::BirthDate) }.into();
    let countdown = when(wait > 0, || aside(&format!("Next try in {}.", wording::duration(wait))));
    doorway(vec![
        title("Account locked"),
        element(
            "p",
            "",
            vec![
                text("Give the date of birth of "),
                words("bdi", "name", &name.to_string()),
                text(" to get three new tries at the password."),
            ],
        ),
        form(ui, &[Field::BirthDate], countdown, "Unlock", action),
        back_to_login(),
    ])
}

pub(super) fn recover(ui: &Ui) -> Html {
    let action = || {
        AccountAction::Recover {
            name: typed(Field::Name),
            code: typed(Field::RecoveryCode),
            password: typed(Field::NewPassword),
        }
        .into()
    };
    doorway(vec![
        title("Reset your password"),
        form(
            ui,
            &[Field::Name, Field::RecoveryCode, Field::NewPassword],
            Html::default(),
            "Reset password",
            action,
        ),
        aside(
            "No code? Then nobody can reset the password: there is no server, and your date of birth \
             only lifts a lock. The account and its games stay here in case it comes back to you. \
             Meanwhile you can create another account, or play as a guest.",
        ),
        back_to_login(),
    ])
}

fn back_to_login() -> Html {
    block("links", vec![link("", &Route::LogIn, "Back to log in")])
}
