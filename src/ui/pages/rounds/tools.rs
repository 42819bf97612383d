//! The tool bar of a game of Rock Paper Scissors. A round changes none of its props.

use yew::prelude::*;

use crate::app::Route;
use crate::app::pages::rounds::Msg;
use crate::rps::game::MIND_TEST_ROUNDS;
use crate::rps::rules::MatchLength;
use crate::storage::GameId;
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::{ConfirmNewGame, KeyButton, Link, Modal, RpsRules, ToolBar};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ToolsFor {
    Match(MatchLength),
    Duel,
    MindTest,
    Mission,
}

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) id: GameId,
    pub(super) kind: ToolsFor,
    pub(super) is_over: bool,
    pub(super) asks_before_quitting: bool,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn Tools(Props { id, kind, is_over, asks_before_quitting, send }: &Props) -> Html {
    let is_against_computer = *kind != ToolsFor::Duel;
    let cost_of_leaving = match kind {
        ToolsFor::Match(MatchLength::UntilQuit) => Some(t!("leaving-open-game")),
        ToolsFor::Match(_) => Some(t!("leaving-match")),
        ToolsFor::Duel | ToolsFor::MindTest | ToolsFor::Mission => None,
    };
    let (question, cost_of_quitting) = match kind {
        ToolsFor::Match(_) | ToolsFor::Duel => (t!("quit-question"), t!("quit-about")),
        ToolsFor::MindTest => {
            (t!("quit-try-question"), t!("test-unfinished", rounds = MIND_TEST_ROUNDS))
        }
        ToolsFor::Mission => (t!("quit-try-question"), t!("mission-leaving")),
    };
    html! {
        <>
            <ToolBar computer_game={is_against_computer.then(|| id.clone())}>
                if !is_over {
                    if *kind == ToolsFor::Mission {
                        <Link class="button" to={Route::Voyage}>{t!("voyage")}</Link>
                    }
                    <KeyButton letter={'Q'} onenter={send.with(Msg::Enter)}>{t!("round-quit")}</KeyButton>
                    if let Some(consequence) = cost_of_leaving {
                        <ConfirmNewGame {consequence} onconfirm={send.on(Msg::NewGame)} />
                    }
                }
                <RpsRules />
            </ToolBar>
            // The Q key asks this too, while a phone's menu is closed and all in it is hidden.
            if *asks_before_quitting {
                <Modal
                    title={question}
                    leave={t!("keep-playing")}
                    action={(AttrValue::from(t!("quit-yes")), send.on(Msg::Quit))}
                    onclose={send.on(Msg::KeepPlaying)}
                >
                    <p>{cost_of_quitting}</p>
                </Modal>
            }
        </>
    }
}
