//! The open round. Its letter keys work only while the focus is inside it.

use yew::prelude::*;

use crate::app::{Field, Move};
use crate::browser::input;
use crate::rps::game::{MatchLength, RpsGame};
use crate::rps::rules::Weapon;
use crate::ui::Ui;
use crate::ui::parts::{art, aside, block, button, element, text, when};

pub(super) fn round(ui: &Ui, game: &RpsGame) -> Html {
    let sender = ui.clone();
    let onkeydown = move |key: KeyboardEvent| {
        // Space presses the button that has the focus.
        let presses_button = key.key() == " " && input::closest(&key, "button").is_some();
        if let Some(character) = input::character(&key).filter(|_| !presses_button) {
            key.prevent_default();
            sender.send(Move::Enter(character).into());
        }
    };
    let choice = |class: &'static str, picture: Html, name: &str, key: char| {
        let hint = html! { <kbd class="with-mouse" aria-hidden="true">{key.to_string()}</kbd> };
        button(
            class,
            element("span", "", vec![picture, text(name), hint]),
            ui.on(Move::Enter(key).into()),
        )
    };
    let weapons = Weapon::ALL
        .map(|weapon| choice("button weapon", art(weapon.name()), weapon.name(), weapon.letter()));
    html! {
        <section class="card round landing" tabindex="-1" aria-labelledby="round" aria-describedby={ui.alert_id(Field::Move)} {onkeydown}>
            <h2 id="round">{format!("Round {}", game.rounds().len() + 1)}</h2>
            {aside("The computer has chosen. Your move.")}
            {block("weapons", weapons.into())}
            {ui.alert(Field::Move)}
            {choice("button", Html::default(), "Quit", 'Q')}
            {when(game.goal() != MatchLength::UntilQuit, || aside("Quitting early is a loss."))}
        </section>
    }
}
