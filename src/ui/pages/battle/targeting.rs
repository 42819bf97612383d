//! Choosing a shot by pointer, tap, cursor or typed position, with a preview of its blast.

use yew::prelude::*;

use crate::app::pages::battle::{Lesson, Msg};
use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, Depth, SIDE, VisibleBoard};
use crate::notation::{read_position_at, write_position};
use crate::text::{Wording, sentences, t};
use crate::ui::Sender;
use crate::ui::components::board::{Boards, Mark, PositionForm, aim_and_fire, use_pointed_cell};
use crate::ui::components::{Checkbox, Text};
use crate::ui::hooks::use_input;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) hint: Option<Hint>,
    pub(super) lesson: Option<Lesson>,
    /// Of a friend's link, until the first shot.
    pub(super) introduction: Option<String>,
    pub(super) awaits_reply: bool,
    pub(super) send: Sender<Msg>,
    /// Between the board and the field.
    pub(super) children: Html,
}

#[component]
pub(super) fn Targeting(
    Props { board, hint, lesson, introduction, awaits_reply, send, children }: &Props,
) -> Html {
    let (rules, input, shows_odds) = (board.rules, use_input(), use_state(|| false));
    let shown = use_state_eq(|| Depth::Surface);
    let typed = read_position_at(rules, input.text(), *shown).ok();
    let pointed = use_pointed_cell(typed);

    let (hinted, target) = (hint.as_ref().map(|hint| hint.aim), input.clone());
    use_effect_with(hinted, move |hinted| {
        if let Some(aim) = *hinted {
            target.set(&write_position(rules, aim));
        }
    });

    let onact = aim_and_fire(rules, input.clone(), send.map(Msg::Fire));
    // A mouse that rests on the last shot must not hide how it went.
    let aimed =
        pointed.or(typed).filter(|&cell| ![hinted, board.latest_aim()].contains(&Some(cell)));
    let example = Cell::new(5, 5, *shown).filter(|_| *lesson == Some(Lesson::Blast));
    let preview = aimed.map(Mark::Aim).or(example.map(Mark::Example));
    let tip = Some(sentences(introduction.iter().cloned().chain(lesson.map(|it| it.words()))))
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
                onclick={send.on(Msg::Hint)}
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
                attention={typed.or(board.latest_aim())}
                shown={shown.clone()}
                {pointed}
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
                    label={t!("battle-show-odds")}
                    checked={*shows_odds}
                    ontoggle={move |checked| shows_odds.set(checked)}
                />
            }
            <PositionForm
                {input}
                {rules}
                depth={*shown}
                label={t!("battle-field")}
                send={send.map(|(typed, depth)| Msg::FireTyped(typed, depth))}
                {buttons}
            />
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
