//! The result of a battle, and what to do next.

use yew::prelude::*;

use super::daily::DailyNextSteps;
use crate::app::Route;
use crate::app::pages::battle::{Ending, Msg, Shared};
use crate::battleship::game::{Controller, Setup};
use crate::battleship::rules::Seat;
use crate::goals::Goal;
use crate::storage::GameId;
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::{Art, Drawing, DuelNextSteps, Finale, GoalNews, Link, ShareLink, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) game: GameId,
    pub(super) setup: Setup,
    pub(super) ending: Ending,
    pub(super) earned: Vec<Goal>,
    pub(super) has_hints: bool,
    pub(super) viewer: Seat,
    pub(super) shots: usize,
    pub(super) next_daily: Option<u16>,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn EndingCard(props: &Props) -> Html {
    let Props { game, setup, ending, earned, has_hints, viewer, shots, next_daily, send } = props;
    // A host who is shown a friend's hunt is on the side of the fleet.
    let is_won = (ending.winner == *viewer) != (setup.controller(*viewer) == Controller::Rival);
    let fact = match (ending.score, ending.decider, ending.resigned) {
        (Some(score), ..) => score.words(),
        (None, Some(decider), _) => text::battle::decider(setup, ending.winner.other(), decider),
        (None, None, Some(seat)) => text::battle::resignation(setup, seat),
        (None, None, None) => t!("ending-after", shots = shots),
    };
    let sequel = match ending.shared.clone() {
        Some(Shared::Duel(ending)) => {
            html! { <DuelNextSteps ending={*ending} send={send.map(Msg::Duel)} /> }
        }
        Some(Shared::Daily(ending)) => {
            html! { <DailyNextSteps game={game.clone()} {ending} next={*next_daily} /> }
        }
        Some(Shared::Link(link)) => html! {
            <div class="sequel">
                <ShareLink
                    {link}
                    label={t!("result-link")}
                    code_label={t!("result-code")}
                    is_main=true
                />
                <div class="actions">
                    <Link class="button" to={Route::review(game.clone())}>{t!("review")}</Link>
                    <Link class="button" to={Route::CHALLENGE}>{t!("setup-challenge")}</Link>
                </div>
            </div>
        },
        None => ways_on(game, setup, send),
    };
    html! {
        <>
            if !ending.is_revisited() {
                <Finale {is_won} />
            }
            <div class={classes!("ending", is_won.then_some("victory"))}>
                <Art drawing={if is_won { Drawing::Pennant } else { Drawing::Buoy }} />
                <div class="verdict">
                    <h2 data-landing="" tabindex="-1">
                        {text::battle::headline(setup, ending.winner)}
                    </h2>
                    <p><Text text={fact} /></p>
                    if ending.score.is_some() {
                        <p class="quiet">{t!("par-about")}</p>
                    }
                    if is_won && *has_hints && setup.opponent().is_some() {
                        <p class="goal-news forfeited">{t!("hints-earn-nothing")}</p>
                    }
                    <GoalNews goals={earned.clone()} />
                </div>
                {sequel}
            </div>
        </>
    }
}

/// After a game with nothing to send.
fn ways_on(game: &GameId, setup: &Setup, send: &Sender<Msg>) -> Html {
    html! {
        <div class="actions">
            if setup.has_review() {
                <Link class="button primary" to={Route::review(game.clone())}>{t!("review")}</Link>
            }
            if setup.is_hunt() {
                <Link class="button" to={Route::Home}>{t!("all-games")}</Link>
            } else {
                <button type="button" class="button" onclick={send.on(Msg::Rematch)}>
                    {t!("rematch")}
                </button>
            }
            if setup.opponent().is_some() {
                <Link class="button" to={Route::Battleship}>{t!("new-game")}</Link>
            }
        </div>
    }
}
