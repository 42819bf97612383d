//! Choosing a shot by pointer, tap, cursor or typed position, with a preview of its blast.

use yew::prelude::*;

use crate::app::pages::battle::{Msg, Tutorial};
use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, SIDE, VisibleBoard};
use crate::text::{Wording, sentences, t};
use crate::ui::Sender;
use crate::ui::components::board::{Boards, Mark, PositionForm, use_aim};
use crate::ui::components::{Checkbox, Text};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) hint: Option<Hint>,
    pub(super) tutorial: Option<Tutorial>,
    /// Of a friend's link, until the first shot.
    pub(super) introduction: Option<String>,
    pub(super) awaits_reply: bool,
    pub(super) send: Sender<Msg>,
    /// Between the board and the field.
    pub(super) children: Html,
}

#[component]
pub(super) fn Targeting(
    Props { board, hint, tutorial, introduction, awaits_reply, send, children }: &Props,
) -> Html {
    let (aim, shows_odds) = (use_aim(board.rules), use_state(|| false));

    let (hinted, field) = (hint.as_ref().map(|hint| hint.aim), aim.clone());
    use_effect_with(hinted, move |hinted| {
        if let Some(cell) = *hinted {
            field.set(cell);
        }
    });

    // Asking again brings back an aim that has left the hint.
    let onhint = {
        let aim = aim.clone();
        send.with(move |_| {
            if let Some(cell) = hinted {
                aim.set(cell);
            }
            Msg::Hint
        })
    };

    let onact = aim.firing(send.map(Msg::Fire));
    // A mouse that rests on the last shot must not hide how it went.
    let aimed = aim.cell().filter(|&cell| ![hinted, board.latest_aim()].contains(&Some(cell)));
    let example = Cell::new(5, 5, aim.depth()).filter(|_| *tutorial == Some(Tutorial::Blast));
    let preview = aimed.map(Mark::Aim).or(example.map(Mark::Example));
    let tip = Some(sentences(introduction.iter().cloned().chain(tutorial.map(|it| it.words()))))
        .filter(|tip| !tip.is_empty());
    let reason = hint.as_ref().and_then(|hint| hint.reason).map(Mark::Reason);
    let marks: Vec<Mark> =
        [reason, hinted.map(Mark::Best), preview].into_iter().flatten().collect();
    let buttons = html! {
        <>
            <button class="button primary" aria-disabled={awaits_reply.then_some("true")}>
                {t!("battle-fire")}
            </button>
            <button
                type="button"
                class="button"
                title={t!("hints-earn-nothing")}
                onclick={onhint}
            >
                {t!("battle-hint")}
            </button>
        </>
    };
    html! {
        <>
            <Boards
                board={board.clone()}
                is_live=true
                {marks}
                odds={hint.clone().filter(|_| *shows_odds)}
                attention={aim.typed().or(board.latest_aim())}
                aim={aim.clone()}
                {onact}
            />
            for tip in tip.iter() {
                <Tip
                    key={tip.as_str()}
                    text={tip.clone()}
                    away_from={aimed.or(board.latest_aim())}
                />
            }
            {children.clone()}
            if hint.is_some() {
                <Checkbox
                    id="odds"
                    label={t!("battle-show-odds")}
                    checked={*shows_odds}
                    ontoggle={move |checked| shows_odds.set(checked)}
                />
            }
            <PositionForm {aim} label={t!("battle-field")} send={send.map(Msg::Fire)} {buttons} />
        </>
    }
}

#[derive(PartialEq, Properties)]
struct TipProps {
    text: AttrValue,
    away_from: Option<Cell>,
}

/// It lies over the board, and lets presses through.
#[component]
fn Tip(&TipProps { ref text, away_from }: &TipProps) -> Html {
    let is_high = away_from.is_some_and(|cell| cell.row() > SIDE / 2);
    let class = classes!("tip", is_high.then_some("high"));
    html! { <p {class}><Text {text} /></p> }
}
