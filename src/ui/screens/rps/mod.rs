//! Rock Paper Scissors: the latest reveal, beside the next round or the final score.

mod habits;
mod reveal;
mod round;
mod score;

use yew::prelude::*;

pub(super) use self::habits::habits;
use super::frame::{new_game_button, seal_line, title_bar};
use super::new_game::goal_name;
use super::rules;
use crate::rps::game::{MatchLength, RpsGame};
use crate::ui::Ui;
use crate::ui::parts::{block, when};

pub(super) fn rps(ui: &Ui, game: &RpsGame) -> Html {
    let chips = [
        format!("against {}", game.opponent().name()),
        goal_name(game.goal()).to_ascii_lowercase(),
    ];
    let consequence = match game.goal() {
        MatchLength::UntilQuit => "This game ends with the score as it stands.",
        _ => "Once a round has been played, leaving a match counts as a loss.",
    };
    let tools =
        vec![rules::rps(ui), when(game.outcome().is_none(), || new_game_button(ui, consequence))];
    let next = match game.outcome() {
        None => round::round(ui, game),
        Some(outcome) => score::score(ui, game, outcome),
    };
    // Closed while there is a next round, and otherwise the last one, opened.
    let seal = game
        .seals()
        .next()
        .map(|(number, seal)| seal_line(ui, &format!("Seal of round {number}: "), &seal));
    block(
        "game duel",
        vec![
            title_bar("Rock Paper Scissors", &chips, tools),
            block("arena", vec![reveal::reveal(ui, game), next]),
            seal.unwrap_or_default(),
        ],
    )
}
