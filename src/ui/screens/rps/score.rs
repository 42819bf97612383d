//! The final score.

use yew::prelude::*;

use crate::app::{Action, Route};
use crate::rps::game::RpsGame;
use crate::rps::rules::{Outcome, Weapon};
use crate::ui::Ui;
use crate::ui::parts::{art, aside, block, heading, link, table, text, when};
use crate::ui::screens::frame::view_link;

pub(super) fn score(ui: &Ui, game: &RpsGame, outcome: Outcome) -> Html {
    let score = game.score();
    let rounds = [("Computer wins", score.losses), ("Your wins", score.wins), ("Ties", score.ties)];
    let weapons = Weapon::ALL.map(|weapon| (weapon.name(), score.chosen(weapon)));
    let rows = rounds
        .iter()
        .chain(&weapons)
        .map(|(name, count)| vec![text(name), text(&count.to_string())]);
    let (class, drawing, headline) = match outcome {
        Outcome::Win => ("card stack score victory", "pennant", "You win"),
        Outcome::Loss => ("card stack score", "buoy", "Computer wins"),
        Outcome::Tie => ("card stack score", "logo", "A draw"),
    };
    block(
        class,
        vec![
            block("verdict", vec![art(drawing), heading("h2", "landing", headline)]),
            when(game.was_quit_early(), || aside("You quit before the end of the match.")),
            aside("The rounds, and how often you chose each weapon:"),
            table("figures", &[], rows.collect()),
            block(
                "actions",
                vec![
                    view_link(ui, "button primary", Route::review, "Review"),
                    ui.button("button", "Rematch", Action::Rematch),
                    link("button", &Route::Rps, "New game"),
                ],
            ),
        ],
    )
}
