//! The final score.

use yew::prelude::*;

use crate::app::Route;
use crate::rps::rules::{Outcome, Score, Weapon};
use crate::storage::GameId;
use crate::text::{Wording, t};
use crate::ui::components::{Art, Drawing, FigureTable, Finale, Link};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) game: GameId,
    /// A game with no round has none.
    pub(super) outcome: Option<Outcome>,
    pub(super) score: Score,
    pub(super) fact: AttrValue,
    pub(super) onrematch: Callback<MouseEvent>,
}

#[component]
pub(super) fn FinalScore(Props { game, outcome, score, fact, onrematch }: &Props) -> Html {
    let rounds = [
        (t!("score-losses"), score.losses),
        (t!("score-wins"), score.wins),
        (t!("score-ties"), score.ties),
    ];
    let weapons = Weapon::ALL.map(|weapon| (weapon.words(), score.chosen(weapon)));
    let figures = rounds.into_iter().chain(weapons).map(|(name, count)| (name, count.to_string()));
    let is_won = *outcome == Some(Outcome::Win);
    let (drawing, headline) = match outcome {
        Some(Outcome::Win) => (Drawing::Pennant, t!("you-win")),
        Some(Outcome::Loss) => (Drawing::Buoy, t!("computer-wins")),
        Some(Outcome::Tie) => (Drawing::Logo, t!("score-draw")),
        None => (Drawing::Logo, t!("score-void")),
    };
    html! {
        <>
            if is_won || *outcome == Some(Outcome::Loss) {
                <Finale {is_won} />
            }
            <div class={classes!("ending", is_won.then_some("victory"))}>
                <Art {drawing} />
                <div class="verdict">
                    <h2 data-landing="" tabindex="-1">{headline}</h2>
                    if outcome.is_some() {
                        <p>{fact}</p>
                    }
                </div>
                <div class="score-heads">
                    <span class="caption">{t!("score-rounds")}</span>
                    <span class="caption">{t!("score-weapons")}</span>
                </div>
                <FigureTable figures={figures.collect::<Vec<_>>()} />
                <div class="actions">
                    if outcome.is_some() {
                        <Link class="button primary" to={Route::review(game.clone())}>
                            {t!("review")}
                        </Link>
                    }
                    <button type="button" class="button" onclick={onrematch}>
                        {t!("rematch")}
                    </button>
                    <Link class="button" to={Route::Rps}>{t!("new-game")}</Link>
                </div>
            </div>
        </>
    }
}
