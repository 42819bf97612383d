//! A function for each screen. To add one, see `docs/architecture.md`.

mod accounts;
mod backup;
mod battle;
mod frame;
mod games;
mod history;
mod memory;
mod new_game;
mod placing;
mod review;
mod rps;
mod rules;
mod seals;
mod settings;

use yew::prelude::*;

use super::Ui;
use super::parts::{block, link, title, warning};
use crate::app::{Route, Screen};

pub(super) fn screen(ui: &Ui) -> Html {
    match &ui.screen {
        Screen::LogIn => accounts::log_in(ui),
        Screen::Register { guest_games } => accounts::register(ui, *guest_games),
        Screen::Unlock { name, wait } => accounts::unlock(ui, name, *wait),
        Screen::Recover => accounts::recover(ui),
        Screen::Games(overview) => games::games(ui, overview),
        Screen::NewGame(slot) => new_game::new_game(ui, *slot),
        Screen::Rps(game) => rps::rps(ui, game),
        Screen::Habits(habits, score) => rps::habits(ui, habits, score),
        Screen::Placing(screen) => placing::placing(ui, screen),
        Screen::Battle(screen) => battle::battle(ui, screen),
        Screen::Review(screen) => review::review(ui, screen),
        Screen::Seals(seals) => seals::seals(ui, seals),
        Screen::History(history) => history::history(history),
        Screen::Settings { prunable } => settings::settings(ui, *prunable),
        Screen::Missing(cause) => block(
            "narrow card stack",
            vec![
                title("This could not be opened"),
                warning(cause),
                link("button primary", &Route::Home, "Go to the games"),
            ],
        ),
    }
}
