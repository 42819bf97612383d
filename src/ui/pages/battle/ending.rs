//! The result of a battle, and what to do next.

use yew::prelude::*;

use crate::app::Route;
use crate::app::pages::battle::{Ending, Shared};
use crate::battleship::game::Setup;
use crate::storage::GameId;
use crate::text::{self, Wording, t};
use crate::ui::components::{Art, Drawing, Finale, Link, Share, ShareLink};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) game: GameId,
    pub(super) setup: Setup,
    pub(super) ending: Ending,
    pub(super) is_won: bool,
    pub(super) shots: usize,
    pub(super) onrematch: Callback<MouseEvent>,
}

#[component]
pub(super) fn EndingCard(Props { game, setup, ending, is_won, shots, onrematch }: &Props) -> Html {
    let fact = match (ending.score, ending.decider) {
        (Some(score), _) => score.words(),
        (None, Some(decider)) => text::battle::decider(setup, ending.winner.other(), decider),
        (None, None) => t!("ending-after", shots = shots),
    };
    let shared = ending.shared.clone().map(|shared| match shared {
        Shared::Link(link) => html! {
            <ShareLink {link} label={t!("result-link")} code_label={t!("result-code")} />
        },
        Shared::Daily { day, score, shots, streak } => html! {
            <Share
                label={t!("result-to-share")}
                text={text::coach::daily_report(day, score, &shots, streak)}
            />
        },
    });
    let rematch = html! {
        <button type="button" class="button" onclick={onrematch}>{t!("rematch")}</button>
    };
    let next = match setup {
        Setup::Computer(_) => html! {
            <>{rematch}<Link class="button" to={Route::Battleship}>{t!("new-game")}</Link></>
        },
        Setup::PassAndPlay => rematch,
        Setup::Challenge | Setup::FriendHunt => html! {
            <Link class="button" to={Route::Challenge}>{t!("setup-challenge")}</Link>
        },
        Setup::Daily(_) | Setup::Practice { .. } => html! {
            <Link class="button" to={Route::Home}>{t!("all-games")}</Link>
        },
    };
    html! {
        <>
            <Finale is_won={*is_won} />
            <div class={classes!("ending", is_won.then_some("victory"))}>
                <Art drawing={if *is_won { Drawing::Pennant } else { Drawing::Buoy }} />
                <div class="verdict">
                    <h2 data-landing="" tabindex="-1">
                        {text::battle::headline(setup, ending.winner)}
                    </h2>
                    <p>{fact}</p>
                    if ending.score.is_some() {
                        <p class="quiet">{t!("par-about")}</p>
                    }
                </div>
                {shared}
                <div class="actions">
                    <Link class="button primary" to={Route::review(game.clone())}>
                        {t!("review")}
                    </Link>
                    {next}
                </div>
            </div>
        </>
    }
}
