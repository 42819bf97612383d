//! Rock Paper Scissors: the latest reveal, above the next round or beside the final score.

mod final_score;
mod next_round;
mod race;
mod reveal;
mod tools;

use yew::prelude::*;

use self::final_score::FinalScore;
use self::next_round::NextRound;
use self::race::Race;
use self::reveal::Reveal;
use self::tools::Tools;
use super::{HasComponent, PageProps};
use crate::app::Route;
use crate::app::pages::rounds::{ComputerView, Msg, OtherSide, RoundsPage, RoundsView};
use crate::app::presence::Presence;
use crate::rps::duel::DUEL_ROUNDS;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::Outcome;
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::{Avatar, DuelNextSteps, Face, NextGames, Portrait, Rival, TitleBar};
use crate::ui::hooks::use_last_move_in_flight;

/// The last two weapons meet and settle in this time. `styles/rps.css` has the animation.
const CLASH_MILLISECONDS: u32 = 900;

impl HasComponent for RoundsPage {
    type Component = Rounds;
    const HAS_OWN_STATUS: bool = true;
    const IS_ON_STAGE: bool = true;
}

#[component]
pub(super) fn Rounds(PageProps { view, send }: &PageProps<RoundsPage>) -> Html {
    let name = view.against.words();
    let is_over = view.outcome.is_some();
    let is_match =
        !matches!(&view.against, OtherSide::Computer(computer) if computer.length.wins().is_none());
    let was_decided_by_round = is_over && is_match && !view.was_quit_early;
    let is_held_back = use_last_move_in_flight(was_decided_by_round, CLASH_MILLISECONDS);
    let computer = match &view.against {
        OtherSide::Computer(computer) => Some(computer),
        OtherSide::Friend { .. } => None,
    };
    let is_duel = computer.is_none();
    let friend = is_duel.then(|| name.clone());
    let target_wins = computer.and_then(|computer| computer.length.wins());
    let reason = computer.and_then(|computer| computer.last_reason.clone());
    let length = match target_wins {
        Some(wins) => t!("chip-first-to", wins = wins),
        None if is_duel => t!("round-count", rounds = DUEL_ROUNDS),
        None => t!("chip-length-open"),
    };
    let chips = vec![Some(t!("against", opponent = &name)), Some(length)];
    html! {
        <div class={classes!("duel", (is_over && !is_held_back).then_some("over"), is_duel.then_some("by-link"))}>
            <TitleBar title={t!("game-rps")} {chips} />
            {rival(&view.against)}
            <Race
                {name}
                score={view.score}
                {target_wins}
                {is_over}
                latest={view.latest_rounds.clone()}
            />
            <Reveal
                number={view.rounds_played}
                round={view.latest_rounds.last().copied()}
                {reason}
                friend={friend.clone()}
                {is_over}
            />
            if let Some(outcome) = view.outcome {
                <FinalScore
                    outcome={(view.rounds_played > 0 || is_duel).then_some(outcome)}
                    score={view.score}
                    earned={view.earned.clone()}
                    has_quit={view.has_player_quit()}
                    deciding_fact={deciding_fact(view, outcome)}
                    {friend}
                    rounds={view.latest_rounds.clone()}
                    {is_held_back}
                >
                    {next_steps(view, send)}
                </FinalScore>
            } else {
                <NextRound number={view.rounds_played + 1} send={send.clone()} />
            }
            <Tools
                id={view.id.clone()}
                length={computer.map(|computer| computer.length)}
                {is_over}
                asks_before_quitting={view.asks_before_quitting}
                send={send.clone()}
            />
        </div>
    }
}

fn rival(other_side: &OtherSide) -> Html {
    let name = other_side.words();
    match other_side {
        OtherSide::Computer(computer) => {
            let Presence { mood, remark } = computer.presence;
            let picture = html! { <Portrait face={Face::from(computer.opponent)} {mood} /> };
            let remark = remark.map(|remark| text::voices::in_rounds(computer.opponent, remark));
            html! { <Rival {picture} {name} {remark} /> }
        }
        OtherSide::Friend { rival, .. } => {
            let picture = html! { <Avatar person={rival.clone()} /> };
            html! { <Rival {picture} {name} remark={None::<String>} /> }
        }
    }
}

fn next_steps(view: &RoundsView, send: &Sender<Msg>) -> Html {
    match &view.against {
        OtherSide::Friend { ending: Some(ending), .. } => {
            html! { <DuelNextSteps ending={(**ending).clone()} send={send.map(Msg::Duel)} /> }
        }
        &OtherSide::Computer(ComputerView { what_next: Some(what_next), .. }) => html! {
            <NextGames<RpsOpponent>
                {what_next}
                review={(view.rounds_played > 0).then(|| Route::review(view.id.clone()))}
                new_game={Route::Rps}
                onrematch={send.on(Msg::Rematch)}
                onplay={send.with(Msg::PlayAgainst)}
            />
        },
        OtherSide::Friend { .. } | OtherSide::Computer(_) => Html::default(),
    }
}

fn deciding_fact(view: &RoundsView, outcome: Outcome) -> String {
    let name = view.against.words();
    if let OtherSide::Computer(ComputerView { deciding_weapon: Some((weapon, rounds)), .. }) =
        view.against
    {
        let winner = if outcome == Outcome::Win { "you" } else { "other" };
        t!("decider-weapon", winner = winner, name = name, weapon = weapon.words(), rounds = rounds)
    } else if view.has_player_quit() {
        t!("score-quit-early")
    } else if view.was_quit_early {
        t!("score-name-quit", name = name)
    } else {
        t!("decider-score", wins = view.score.wins, losses = view.score.losses)
    }
}
