//! The result of a battle, and what to do next.

use yew::prelude::*;

use super::daily::DailyNextSteps;
use crate::app::Route;
use crate::app::pages::battle::{Ending, Msg, ToSend};
use crate::battleship::game::SetupFacts;
use crate::goals::Goal;
use crate::notation::Link as ResultLink;
use crate::storage::GameId;
use crate::text::{self, t};
use crate::ui::Sender;
use crate::ui::components::{Art, Drawing, DuelNextSteps, Finale, GoalNews, Link, ShareLink, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) game: GameId,
    pub(super) facts: SetupFacts,
    pub(super) ending: Ending,
    pub(super) earned: Vec<Goal>,
    pub(super) shots_fired: usize,
    pub(super) next_daily: Option<u16>,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn EndingCard(props: &Props) -> Html {
    let Props { game, facts, ending, earned, shots_fired, next_daily, send } = props;
    let next_steps = match ending.to_send.clone() {
        Some(ToSend::Duel(ending)) => {
            html! { <DuelNextSteps ending={*ending} send={send.map(Msg::Duel)} /> }
        }
        Some(ToSend::Daily(ending)) => {
            html! { <DailyNextSteps game={game.clone()} {ending} minutes_to_next={*next_daily} /> }
        }
        Some(ToSend::Link(link)) => steps_with_a_result_to_send(game, &link),
        None => steps_with_nothing_to_send(game, facts, send),
    };
    html! {
        <>
            if !ending.is_revisited() {
                <Finale is_won={ending.is_victory} />
            }
            <div class={classes!("ending", ending.is_victory.then_some("victory"))}>
                <Art drawing={if ending.is_victory { Drawing::Pennant } else { Drawing::Buoy }} />
                <div class="verdict">
                    <h2 data-landing="" tabindex="-1">
                        {text::battle::headline(facts, ending.winner)}
                    </h2>
                    <p><Text text={text::battle::ending_fact(facts, ending, *shots_fired)} /></p>
                    if ending.score.is_some() {
                        <p class="quiet">{t!("par-about")}</p>
                    }
                    if ending.forfeits_goals {
                        <p class="goal-news forfeited">{t!("hints-earn-nothing")}</p>
                    }
                    <GoalNews goals={earned.clone()} />
                </div>
                {next_steps}
            </div>
        </>
    }
}

fn steps_with_a_result_to_send(game: &GameId, link: &ResultLink) -> Html {
    html! {
        <div class="sequel">
            <ShareLink
                link={link.clone()}
                label={t!("result-link")}
                code_label={t!("result-code")}
                is_main=true
            />
            <div class="actions">
                <Link class="button" to={Route::review(game.clone())}>{t!("review")}</Link>
                <Link class="button" to={Route::CHALLENGE}>{t!("setup-challenge")}</Link>
            </div>
        </div>
    }
}

fn steps_with_nothing_to_send(game: &GameId, facts: &SetupFacts, send: &Sender<Msg>) -> Html {
    html! {
        <div class="actions">
            if facts.has_review {
                <Link class="button primary" to={Route::review(game.clone())}>{t!("review")}</Link>
            }
            if facts.has_rematch {
                <button type="button" class="button" onclick={send.on(Msg::Rematch)}>
                    {t!("rematch")}
                </button>
            } else {
                <Link class="button" to={Route::Home}>{t!("all-games")}</Link>
            }
            if facts.opponent().is_some() {
                <Link class="button" to={Route::Battleship}>{t!("new-game")}</Link>
            }
        </div>
    }
}
