//! The tool bar of a game of Rock Paper Scissors. A round changes none of its props.

use yew::prelude::*;

use crate::app::pages::rounds::Msg;
use crate::rps::rules::MatchLength;
use crate::storage::GameId;
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::{ConfirmNewGame, KeyButton, Modal, RpsRules, ToolBar};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) id: GameId,
    /// Only a game against the computer has a length to choose. A duel has none.
    pub(super) length: Option<MatchLength>,
    pub(super) is_over: bool,
    pub(super) asks_before_quitting: bool,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn Tools(Props { id, length, is_over, asks_before_quitting, send }: &Props) -> Html {
    let is_against_computer = length.is_some();
    let cost_of_leaving = length.map(|length| match length.wins() {
        Some(_) => t!("leaving-match"),
        None => t!("leaving-open-game"),
    });
    html! {
        <>
            <ToolBar computer_game={is_against_computer.then(|| id.clone())}>
                if !is_over {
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
                    title={t!("quit-question")}
                    leave={t!("keep-playing")}
                    action={(AttrValue::from(t!("quit-yes")), send.on(Msg::Quit))}
                    onclose={send.on(Msg::KeepPlaying)}
                >
                    <p>{t!("quit-about")}</p>
                </Modal>
            }
        </>
    }
}
