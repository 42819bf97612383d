//! The final score.

use yew::prelude::*;

use crate::app::Route;
use crate::rps::rules::{Outcome, Score, Weapon};
use crate::storage::GameId;
use crate::text::{Wording, t};
use crate::ui::components::{Art, Drawing, FigureTable, Link};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) game: GameId,
    pub(super) outcome: Outcome,
    pub(super) score: Score,
    pub(super) was_quit_early: bool,
    pub(super) onrematch: Callback<MouseEvent>,
}

#[component]
pub(super) fn FinalScore(
    Props { game, outcome, score, was_quit_early, onrematch }: &Props,
) -> Html {
    let rounds = [
        (t!("score-losses"), score.losses),
        (t!("score-wins"), score.wins),
        (t!("score-ties"), score.ties),
    ];
    let weapons = Weapon::ALL.map(|weapon| (weapon.words(), score.chosen(weapon)));
    let figures = rounds.into_iter().chain(weapons).map(|(name, count)| (name, count.to_string()));
    let is_won = *outcome == Outcome::Win;
    let (drawing, headline) = match outcome {
        Outcome::Win => (Drawing::Pennant, t!("you-win")),
        Outcome::Loss => (Drawing::Buoy, t!("computer-wins")),
        Outcome::Tie => (Drawing::Logo, t!("score-draw")),
    };
    html! {
        <div class={classes!("card", "stack", "score", is_won.then_some("victory"))}>
            <div class="verdict">
                <Art {drawing} />
                <h2 data-landing="" tabindex="-1">{headline}</h2>
            </div>
            if *was_quit_early {
                <p class="quiet">{t!("score-quit-early")}</p>
            }
            <p class="quiet">{t!("score-about")}</p>
            <FigureTable figures={figures.collect::<Vec<_>>()} />
            <div class="actions">
                <Link class="button primary" to={Route::review(game.clone())}>{t!("review")}</Link>
                <button type="button" class="button" onclick={onrematch}>{t!("rematch")}</button>
                <Link class="button" to={Route::Rps}>{t!("new-game")}</Link>
            </div>
        </div>
    }
}
