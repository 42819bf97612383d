//! Rock Paper Scissors: the latest reveal, above the next round or beside the final score.

mod final_score;
mod next_round;
mod race;
mod reveal;

use yew::prelude::*;

use self::final_score::FinalScore;
use self::next_round::NextRound;
use self::race::Race;
use self::reveal::Reveal;
use super::{Drawn, PageProps};
use crate::app::Route;
use crate::app::pages::rounds::{ComputerView, Msg, OtherSide, RoundsPage, RoundsView};
use crate::app::presence::Presence;
use crate::rps::duel::DUEL_ROUNDS;
use crate::rps::rules::Outcome;
use crate::text::{self, Wording, t};
use crate::ui::Sender;
use crate::ui::components::{
    Avatar, ConfirmNewGame, DuelNextSteps, Face, KeyButton, Link, Modal, Portrait, Rival, RpsRules,
    TitleBar, ToolBar,
};

impl Drawn for RoundsPage {
    type Component = Rounds;
    const HAS_OWN_STATUS: bool = true;
    const IS_STAGED: bool = true;
}

#[component]
pub(super) fn Rounds(PageProps { view, send }: &PageProps<RoundsPage>) -> Html {
    let (name, is_over, onenter) =
        (view.against.words(), view.outcome.is_some(), send.with(Msg::Enter));
    let (picture, remark, goal, reason, friend) = match view.against.clone() {
        OtherSide::Computer(ComputerView {
            opponent,
            length,
            last_reason,
            presence: Presence { mood, remark },
            ..
        }) => (
            html! { <Portrait face={Face::from(opponent)} {mood} /> },
            remark.map(|remark| text::voices::in_rounds(opponent, remark)),
            length.wins(),
            last_reason,
            None,
        ),
        OtherSide::Friend { rival, .. } => {
            (html! { <Avatar person={rival} /> }, None, None, None, Some(name.clone()))
        }
    };
    let (length, consequence) = match goal {
        _ if friend.is_some() => (t!("round-count", rounds = DUEL_ROUNDS), None),
        Some(wins) => (t!("chip-first-to", wins = wins), Some(t!("leaving-match"))),
        None => (t!("chip-length-open"), Some(t!("leaving-open-game"))),
    };
    let chips = vec![Some(t!("against", opponent = &name)), Some(length)];
    html! {
        <div
            class={classes!("duel", is_over.then_some("over"), friend.as_ref().map(|_| "by-link"))}
        >
            <TitleBar title={t!("game-rps")} {chips} />
            <Rival {picture} name={name.clone()} {remark} />
            <Race {name} score={view.score} {goal} {is_over} latest={view.latest_rounds.clone()} />
            <Reveal
                number={view.rounds_played}
                round={view.latest_rounds.last().copied()}
                {reason}
                friend={friend.clone()}
                {is_over}
            />
            if let Some(outcome) = view.outcome {
                <FinalScore
                    outcome={(view.rounds_played > 0 || friend.is_some()).then_some(outcome)}
                    score={view.score}
                    earned={view.earned.clone()}
                    has_quit={view.has_player_quit()}
                    fact={fact(view, outcome)}
                    friend={friend.clone()}
                    rounds={view.latest_rounds.clone()}
                >
                    {ways_on(view, send)}
                </FinalScore>
            } else {
                <NextRound number={view.rounds_played + 1} onenter={&onenter} />
            }
            <ToolBar sealed={friend.is_none().then(|| view.id.clone())}>
                if !is_over {
                    <KeyButton letter={'Q'} {onenter}>{t!("round-quit")}</KeyButton>
                    if view.asks_before_quitting {
                        <Modal
                            title={t!("quit-question")}
                            leave={t!("keep-playing")}
                            action={(AttrValue::from(t!("quit-yes")), send.on(Msg::Quit))}
                            onclose={send.on(Msg::KeepPlaying)}
                        >
                            <p>{t!("quit-about")}</p>
                        </Modal>
                    }
                    if let Some(consequence) = consequence {
                        <ConfirmNewGame {consequence} onconfirm={send.on(Msg::NewGame)} />
                    }
                }
                <RpsRules />
            </ToolBar>
        </div>
    }
}

fn ways_on(view: &RoundsView, send: &Sender<Msg>) -> Html {
    if let OtherSide::Friend { ending: Some(ending), .. } = &view.against {
        return html! { <DuelNextSteps ending={(**ending).clone()} send={send.map(Msg::Duel)} /> };
    }
    html! {
        <div class="actions">
            if view.rounds_played > 0 {
                <Link class="button primary" to={Route::review(view.id.clone())}>
                    {t!("review")}
                </Link>
            }
            <button type="button" class="button" onclick={send.on(Msg::Rematch)}>
                {t!("rematch")}
            </button>
            <Link class="button" to={Route::Rps}>{t!("new-game")}</Link>
        </div>
    }
}

/// What decided the game.
fn fact(view: &RoundsView, outcome: Outcome) -> String {
    match &view.against {
        &OtherSide::Computer(ComputerView { decider: Some((weapon, rounds)), .. }) => t!(
            "decider-weapon",
            winner = if outcome == Outcome::Win { "you" } else { "other" },
            name = view.against.words(),
            weapon = weapon.words(),
            rounds = rounds,
        ),
        _ if view.has_player_quit() => t!("score-quit-early"),
        _ if view.was_quit_early => t!("score-name-quit", name = view.against.words()),
        _ => t!("decider-score", wins = view.score.wins, losses = view.score.losses),
    }
}
