//! The result of a battle, and what to do next.

use yew::prelude::*;

use super::daily::DailyNextSteps;
use crate::app::Route;
use crate::app::pages::battle::{Ending, Msg, ToSend};
use crate::battleship::game::SetupFacts;
use crate::battleship::opponents::BattleshipOpponent;
use crate::goals::Goal;
use crate::storage::GameId;
use crate::text::{self, t};
use crate::ui::Sender;
use crate::ui::components::{
    DuelNextSteps, EndingCard, FoldedLink, Link, MissionCard, NextGames, Text, Tone,
};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) game: GameId,
    pub(super) facts: SetupFacts,
    pub(super) ending: Ending,
    pub(super) earned: Vec<Goal>,
    /// This line says how the game moved the rating, if it counts.
    pub(super) rating: Option<String>,
    pub(super) shots_fired: usize,
    pub(super) next_daily: Option<u16>,
    pub(super) is_held_back: bool,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn BattleEnding(props: &Props) -> Html {
    let Props { facts, ending, earned, shots_fired, is_held_back, .. } = props;
    if let Some(mission_ending) = ending.mission.clone() {
        return html! {
            <MissionCard
                ending={mission_ending}
                headline={text::battle::headline(facts, ending.winner)}
                review={facts.has_review.then(|| Route::review(props.game.clone()))}
                is_held_back={*is_held_back}
                onretry={props.send.on(Msg::Rematch)}
            />
        };
    }
    let how_it_went = html! {
        <>
            <p><Text text={text::battle::ending_fact(facts, ending, *shots_fired)} /></p>
            if facts.daily.is_some_and(|daily| daily.kind.fixed_par().is_some()) {
                <p class="quiet">{t!("par-about-sonar")}</p>
            } else if ending.score.is_some() {
                <p class="quiet">{t!("par-about")}</p>
            }
            if let Some(text) = props.rating.clone() {
                <p class="rating-news"><Text {text} /></p>
            }
            if ending.forfeits_goals {
                <p class="goal-news forfeited">{t!("hints-earn-nothing")}</p>
            }
        </>
    };
    html! {
        <EndingCard
            tone={if ending.is_victory { Tone::Victory } else { Tone::Defeat }}
            headline={text::battle::headline(facts, ending.winner)}
            facts={how_it_went}
            earned={earned.clone()}
            is_held_back={*is_held_back}
            has_finale={!ending.is_revisited()}
        >
            {next_steps(props)}
        </EndingCard>
    }
}

fn next_steps(Props { game, facts, ending, next_daily, send, .. }: &Props) -> Html {
    let review = Route::review(game.clone());
    match (ending.to_send.clone(), ending.what_next) {
        (Some(ToSend::Duel(ending)), _) => {
            html! { <DuelNextSteps ending={*ending} send={send.map(Msg::Duel)} /> }
        }
        (Some(ToSend::Daily(ending)), _) => {
            html! { <DailyNextSteps game={game.clone()} {ending} minutes_to_next={*next_daily} /> }
        }
        (Some(ToSend::Link(link)), _) => html! {
            <div class="actions">
                <FoldedLink
                    link={(*link).clone()}
                    label={t!("result-link")}
                    code_label={t!("result-code")}
                    is_main=true
                />
                <Link class="button" to={review}>{t!("review")}</Link>
                <Link class="button" to={Route::CHALLENGE}>{t!("setup-challenge")}</Link>
            </div>
        },
        (None, Some(what_next)) => html! {
            <NextGames<BattleshipOpponent>
                {what_next}
                {review}
                new_game={facts.opponent().is_some().then_some(Route::Battleship)}
                onrematch={send.on(Msg::Rematch)}
                onplay={send.with(Msg::PlayAgainst)}
            />
        },
        (None, None) => html! {
            <div class="actions">
                <Link class="button primary" to={Route::Home}>{t!("all-games")}</Link>
                if facts.has_review {
                    <Link class="button" to={review}>{t!("review")}</Link>
                }
            </div>
        },
    }
}
