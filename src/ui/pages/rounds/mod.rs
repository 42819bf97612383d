//! Rock Paper Scissors: the latest reveal, above the next round or beside the final score.

mod final_score;
mod next_round;
mod race;
mod reveal;

use yew::prelude::*;

use self::final_score::FinalScore;
use self::next_round::{KeyButton, NextRound};
use self::race::Race;
use self::reveal::Reveal;
use super::{Drawn, PageProps};
use crate::app::pages::rounds::{Msg, RoundsPage, RoundsView};
use crate::app::presence::Presence;
use crate::rps::rules::Outcome;
use crate::text::{self, Wording, t};
use crate::ui::components::{ConfirmNewGame, Face, Portrait, Rival, RpsRules, TitleBar, ToolBar};

impl Drawn for RoundsPage {
    type Component = Rounds;
    const HAS_OWN_STATUS: bool = true;
    const IS_STAGED: bool = true;
}

#[component]
pub(super) fn Rounds(PageProps { view, send }: &PageProps<RoundsPage>) -> Html {
    let (opponent, Presence { mood, remark }) = (view.opponent, view.presence);
    let (length, consequence) = match view.length.wins() {
        Some(wins) => (t!("chip-first-to", wins = wins), t!("leaving-match")),
        None => (t!("chip-length-open"), t!("leaving-open-game")),
    };
    let chips = vec![Some(t!("against", opponent = opponent.words())), Some(length)];
    let onenter = send.with(Msg::Enter);
    html! {
        <div class={classes!("duel", view.outcome.map(|_| "over"))}>
            <TitleBar title={t!("game-rps")} {chips} />
            <Rival
                picture={html! { <Portrait face={Face::from(opponent)} {mood} /> }}
                name={opponent.words()}
                remark={remark.map(|remark| text::voices::in_rounds(opponent, remark))}
            />
            <Race
                {opponent}
                score={view.score}
                goal={view.length.wins()}
                is_over={view.outcome.is_some()}
                latest={view.latest_rounds.clone()}
            />
            <Reveal
                number={view.rounds_played}
                round={view.latest_rounds.last().copied()}
                reason={view.last_reason.clone()}
                is_over={view.outcome.is_some()}
            />
            if let Some(outcome) = view.outcome {
                <FinalScore
                    game={view.id.clone()}
                    outcome={(view.rounds_played > 0).then_some(outcome)}
                    score={view.score}
                    fact={fact(view, outcome)}
                    onrematch={send.on(Msg::Rematch)}
                />
            } else {
                <NextRound number={view.rounds_played + 1} onenter={&onenter} />
            }
            <ToolBar sealed={view.id.clone()}>
                if view.outcome.is_none() {
                    <KeyButton letter={'Q'} {onenter}>{t!("round-quit")}</KeyButton>
                    <ConfirmNewGame {consequence} onconfirm={send.on(Msg::NewGame)} />
                }
                <RpsRules />
            </ToolBar>
        </div>
    }
}

/// What decided the game.
fn fact(view: &RoundsView, outcome: Outcome) -> String {
    match view.decider {
        Some((weapon, rounds)) => t!(
            "decider-weapon",
            winner = if outcome == Outcome::Win { "you" } else { "other" },
            name = view.opponent.words(),
            weapon = weapon.words(),
            rounds = rounds,
        ),
        None if view.was_quit_early => t!("score-quit-early"),
        None => t!("decider-score", wins = view.score.wins, losses = view.score.losses),
    }
}
