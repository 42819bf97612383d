//! What the screens of a game in progress have in common.

use yew::prelude::*;

use crate::app::{Action, Move, Route};
use crate::battleship::rules::Seat;
use crate::seal::Seal;
use crate::storage::GameId;
use crate::ui::Ui;
use crate::ui::dialog::{Question, confirm};
use crate::ui::parts::{aside, block, element, heading, link, text, title, words};

pub(super) fn title_bar(name: &str, chips: &[String], tools: Vec<Html>) -> Html {
    let chips =
        chips.iter().filter(|chip| !chip.is_empty()).map(|chip| words("span", "chip", chip));
    block("title-bar", vec![title(name), block("chips", chips.collect()), block("tools", tools)])
}

pub(super) fn new_game_button(ui: &Ui, consequence: &str) -> Html {
    let question = Question {
        opener: "New game",
        title: "Start a new game?",
        yes: "Yes, start anew",
        no: "Keep playing",
    };
    confirm(ui, &question, consequence, Move::NewGame.into())
}

/// A link to another view of the game at this address.
pub(super) fn view_link(
    ui: &Ui,
    class: &'static str,
    view: fn(GameId) -> Route,
    label: &str,
) -> Html {
    ui.route.game().map(|id| link(class, &view(id.clone()), label)).unwrap_or_default()
}

pub(super) fn seal_line(ui: &Ui, sentence: &str, seal: &Seal) -> Html {
    element(
        "p",
        "seal quiet",
        vec![
            text(sentence),
            words("code", "", seal.text.as_ref().unwrap_or(&seal.hash)),
            text(" "),
            view_link(ui, "", Route::Seal, "How to check"),
        ],
    )
}

/// Stands between two people's turns, and holds nothing that either would hide.
pub(super) fn hand_over(ui: &Ui, seat: Seat, public: Html) -> Html {
    let (name, other) = (seat.player_name(), seat.other().player_name());
    block(
        "card stack hand-over",
        vec![
            heading("h2", "landing", &format!("Pass the device to {name}")),
            public,
            aside(&format!("{other}, look away now.")),
            ui.button("button primary", &format!("{name} is ready"), Action::Reveal),
        ],
    )
}
