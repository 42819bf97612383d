//! The result of a battle, and what to do next.

use yew::prelude::*;

use crate::app::{Action, BattleScreen, Route};
use crate::battleship::game::Mode;
use crate::notation::Link;
use crate::ui::Ui;
use crate::ui::parts::{art, aside, block, heading, link};
use crate::ui::screens::frame::view_link;
use crate::ui::share::{share, share_link};
use crate::wording;

pub(super) fn ending(ui: &Ui, screen: &BattleScreen) -> Html {
    let game = &screen.game;
    let is_won = game.battle.winner() == Some(screen.viewer());
    let shots = wording::count(game.battle.shots_by(screen.viewer()), "shot");
    let score = screen.par.map_or_else(|| format!("after {shots}"), |par| game.score_against(par));
    let games = link("button", &Route::Home, "All games");
    let (next, shared) = match game.mode() {
        Mode::Computer { .. } | Mode::PassAndPlay => {
            (ui.button("button", "Rematch", Action::Rematch), None)
        }
        Mode::Challenge => (
            link("button", &Route::Challenge, "Challenge a friend"),
            Some(share_link(
                ui,
                ["Result link", "Result code"],
                &Link::Result(game.clone().into()),
            )),
        ),
        Mode::Daily(_) => {
            let report = screen.par.and_then(|par| game.daily_report(par, screen.streak));
            (games, report.map(|report| share(ui, "Result to share", report)))
        }
        Mode::Practice { .. } => (games, None),
    };
    let other = match game.mode() {
        Mode::Computer { .. } => link("button", &Route::Battleship, "New game"),
        _ => Html::default(),
    };
    block(
        if is_won { "card ending victory" } else { "card ending" },
        vec![
            art(if is_won { "pennant" } else { "buoy" }),
            block("verdict", vec![heading("h2", "landing", game.headline()), aside(&score)]),
            shared.unwrap_or_default(),
            block(
                "actions",
                vec![view_link(ui, "button primary", Route::review, "Review"), next, other],
            ),
        ],
    )
}
