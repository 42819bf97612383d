//! A costly shot's position, in which to find the better one.

use yew::prelude::*;

use crate::app::pages::review::{Msg, Trial};
use crate::battleship::coach::TrialOutcome;
use crate::battleship::rules::{Cell, VisibleBoard};
use crate::text::{self, t};
use crate::ui::Sender;
use crate::ui::components::board::{
    BoardHelp, Boards, CellAction, FleetRow, Mark, PositionForm, use_aim,
};
use crate::ui::components::{Status, Text, TitleBar};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) trial: Trial,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn TrialScreen(Props { trial, send }: &Props) -> Html {
    let Trial { index, total, costly_shot, attempt } = trial;
    let rules = costly_shot.board.rules();
    let board = VisibleBoard::enemy(&costly_shot.board);
    let aim = use_aim(rules);
    let MarkedShot { aim: marked_cell, mut marks } = marked_shot(trial);
    marks.extend(aim.cell().filter(|&cell| cell != marked_cell).map(Mark::Aim));
    let act = aim.firing(send.map(Msg::Try));
    let has_tried = attempt.is_some();
    // The tried cell stays open on the board, so without this a third tap would aim at it again.
    let onact = move |action| match action {
        CellAction::Tap(cell) if has_tried && cell == marked_cell => {}
        action => act.emit(action),
    };
    let is_answered = attempt.as_ref().and_then(TrialOutcome::answer).is_some();
    let words = match attempt {
        Some(attempt) => text::coach::response(costly_shot, attempt),
        None => text::coach::task(costly_shot),
    };
    let fire_class = classes!("button", (!is_answered).then_some("primary"));
    // The ways to leave look like quiet links, until one of them is the main button.
    let link_class = |is_main: bool| if is_main { "button primary" } else { "aside" };
    let has_next = index + 1 < *total;
    let buttons = html! {
        <>
            <button class={fire_class}>{t!("battle-fire")}</button>
            <button type="button" class="button" onclick={send.on(Msg::ShowAnswer)}>
                {t!("trial-show")}
            </button>
        </>
    };
    html! {
        <div class={classes!("review", "trial", (!rules.has_subsea()).then_some("one-depth"))}>
            <TitleBar
                title={t!("trial-title")}
                chips={vec![Some(t!("trial-place", number = index + 1, total = total))]}
            >
                <FleetRow board={board.clone()} />
            </TitleBar>
            <div class="card board-and-panel">
                <Status class={classes!("coach-line", is_answered.then_some("answered"))}>
                    <Text text={words} />
                </Status>
                <div class="review-board">
                    <Boards
                        board={VisibleBoard { latest: None, ..board }}
                        {marks}
                        cell_to_show={aim.typed().unwrap_or(marked_cell)}
                        aim={aim.clone()}
                        {onact}
                    />
                </div>
                <PositionForm {aim} label={t!("battle-field")} send={send.map(Msg::Try)}>
                    {buttons}
                    <BoardHelp with_mouse={t!("battle-by-mouse")} with_finger={t!("battle-by-finger")} />
                </PositionForm>
                <div class="actions trial-actions">
                    <button
                        type="button"
                        class={link_class(is_answered && !has_next)}
                        onclick={send.on(Msg::CloseTrial)}
                    >
                        {t!("review-return")}
                    </button>
                    if has_next {
                        <button
                            type="button"
                            class={link_class(is_answered)}
                            onclick={send.on(Msg::OpenTrial(index + 1))}
                        >
                            {t!("trial-next")}
                        </button>
                    }
                </div>
            </div>
        </div>
    }
}

/// The shot that the words are about, and what is drawn for it.
struct MarkedShot {
    aim: Cell,
    marks: Vec<Mark>,
}

/// Until the trial is answered, only the poor shot is marked, so nothing gives the best one away.
fn marked_shot(trial: &Trial) -> MarkedShot {
    let mut marks = Vec::new();
    if let Some(answer) = trial.attempt.as_ref().and_then(TrialOutcome::answer) {
        marks.extend(answer.reason.map(Mark::Reason));
        marks.push(Mark::Best(answer.aim));
        return MarkedShot { aim: answer.aim, marks };
    }
    let poor = match &trial.attempt {
        Some(TrialOutcome::Poor(verdict)) => verdict,
        _ => &trial.costly_shot.played,
    };
    marks.extend(poor.reason.map(|reason| Mark::Wasted(reason.wasted)));
    marks.push(Mark::Poor(poor.aim));
    MarkedShot { aim: poor.aim, marks }
}
