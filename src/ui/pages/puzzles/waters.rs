//! The position, with the way to fire or else the answer drawn on it.

use yew::prelude::*;

use crate::app::Field;
use crate::app::pages::puzzles::{Msg, Stage};
use crate::battleship::coach::Hint;
use crate::battleship::puzzles::Marking;
use crate::battleship::rules::{Depth, VisibleBoard};
use crate::notation::read_position_at;
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::RefusalAlert;
use crate::ui::components::board::{Boards, Mark, PositionForm, aim_and_fire, use_pointed_cell};
use crate::ui::hooks::use_input;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) stage: Stage,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn Waters(Props { board, stage, send }: &Props) -> Html {
    let (board, send) = (board.clone(), send.clone());
    match stage.clone() {
        Stage::Asking(hint) => html! { <Question {board} {hint} {send} /> },
        Stage::Answered(marking, _) => html! { <Answer {board} {marking} {send} /> },
    }
}

#[derive(PartialEq, Properties)]
struct QuestionProps {
    board: VisibleBoard,
    hint: Option<Hint>,
    send: Sender<Msg>,
}

#[component]
fn Question(QuestionProps { board, hint, send }: &QuestionProps) -> Html {
    let (rules, input, shown) = (board.rules, use_input(), use_state_eq(|| Depth::Surface));
    let typed = read_position_at(rules, input.text(), *shown).ok();
    let pointed = use_pointed_cell(typed);
    let open_hit = board.hits.iter().find(|&cell| !board.is_wreck(cell));
    let buttons = html! {
        <>
            <button class="button primary">{t!("battle-fire")}</button>
            <button type="button" class="button" onclick={send.on(Msg::Hint)}>
                {t!("battle-hint")}
            </button>
        </>
    };
    html! {
        <>
            <Boards
                board={board.clone()}
                marks={Vec::from_iter(pointed.or(typed).map(Mark::Aim))}
                odds={hint.clone()}
                attention={typed.or(hint.as_ref().map(|hint| hint.aim)).or(open_hit)}
                shown={shown.clone()}
                {pointed}
                onact={aim_and_fire(rules, input.clone(), send.map(Msg::Fire))}
            />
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
struct AnswerProps {
    board: VisibleBoard,
    marking: Marking,
    send: Sender<Msg>,
}

#[component]
fn Answer(AnswerProps { board, marking, send }: &AnswerProps) -> Html {
    let best = marking.better.unwrap_or(marking.answer).aim;
    let wrong = marking.better.map(|_| Mark::Poor(marking.answer.aim));
    let marks = [marking.reason.map(Mark::Reason), wrong, Some(Mark::Best(best))];
    html! {
        <>
            <Boards
                board={board.clone()}
                marks={Vec::from_iter(marks.into_iter().flatten())}
                attention={best}
            />
            <div class="entry">
                <button
                    type="button"
                    class="button primary"
                    data-landing="in-place"
                    onclick={send.on(Msg::Next)}
                >
                    {t!("puzzle-next")}
                </button>
                <RefusalAlert field={Field::Move} />
            </div>
        </>
    }
}
