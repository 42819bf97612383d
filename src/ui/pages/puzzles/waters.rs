//! A puzzle's board: first to fire at, and then with the answer drawn on it.

use yew::prelude::*;

use crate::app::Field;
use crate::app::pages::puzzles::{Msg, PuzzleState};
use crate::battleship::coach::Hint;
use crate::battleship::puzzles::Marking;
use crate::battleship::rules::VisibleBoard;
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::RefusalAlert;
use crate::ui::components::board::{Boards, Mark, PositionForm, use_aim};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) stage: PuzzleState,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn Waters(Props { board, stage, send }: &Props) -> Html {
    let board = board.clone();
    let send = send.clone();
    match stage.clone() {
        PuzzleState::Asking(hint) => html! { <Question {board} {hint} {send} /> },
        PuzzleState::Answered(marking, _) => html! { <Answer {board} {marking} {send} /> },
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
    let aim = use_aim(board.rules);
    let open_hit = board.hits.iter().find(|&cell| !board.is_wreck(cell));
    let hinted = hint.as_ref().map(|hint| hint.aim);
    let cell_to_show = aim.typed().or(hinted).or(open_hit);
    html! {
        <>
            <Boards
                board={board.clone()}
                marks={Vec::from_iter(aim.cell().map(Mark::Aim))}
                odds={hint.clone()}
                {cell_to_show}
                aim={aim.clone()}
                onact={aim.firing(send.map(Msg::Fire))}
            />
            <PositionForm {aim} label={t!("battle-field")} send={send.map(Msg::Fire)}>
                <button class="button primary">{t!("battle-fire")}</button>
                <button type="button" class="button hint" onclick={send.on(Msg::Hint)}>
                    {t!("battle-hint")}
                </button>
            </PositionForm>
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
    let mut marks = Vec::from_iter(marking.reason.map(Mark::Reason));
    if marking.better.is_some() {
        marks.push(Mark::Poor(marking.answer.aim));
    }
    marks.push(Mark::Best(best));
    html! {
        <>
            <Boards board={board.clone()} {marks} cell_to_show={best} />
            <div class="entry answered">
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
