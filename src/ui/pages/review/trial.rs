//! A costly shot's position, in which to find the better one.

use yew::prelude::*;

use crate::app::pages::review::{Msg, Trial};
use crate::battleship::coach::TrialOutcome;
use crate::battleship::rules::{Cell, VisibleBoard};
use crate::text::{self, t};
use crate::ui::Sender;
use crate::ui::components::board::{
    Boards, CellAction, FleetRow, Help, Mark, PositionForm, use_aim,
};
use crate::ui::components::{Status, Text, TitleBar};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) trial: Trial,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn TrialScreen(Props { trial, send }: &Props) -> Html {
    let Trial { place, costly_shots, moment, attempt } = trial;
    let (rules, board) = (moment.board.rules(), VisibleBoard::enemy(&moment.board));
    let aim = use_aim(rules);
    let (subject, mut marks) = marks(trial);
    marks.extend(aim.cell().filter(|&cell| cell != subject).map(Mark::Aim));
    let (act, tried) = (aim.firing(send.map(Msg::Try)), attempt.as_ref().map(|_| subject));
    // A try leaves no mark, so one tap too many would aim at it again.
    let onact = move |action| match action {
        CellAction::Tap(cell) if Some(cell) == tried => {}
        action => act.emit(action),
    };
    let is_answered = attempt.as_ref().and_then(TrialOutcome::answer).is_some();
    let words = match attempt {
        Some(attempt) => text::coach::response(moment, attempt),
        None => text::coach::task(moment),
    };
    let look = |is_primary: bool| classes!("button", is_primary.then_some("primary"));
    let has_next = place + 1 < *costly_shots;
    let buttons = html! {
        <>
            <button class={look(!is_answered)}>{t!("battle-fire")}</button>
            <button type="button" class="button" onclick={send.on(Msg::ShowAnswer)}>
                {t!("trial-show")}
            </button>
        </>
    };
    html! {
        <div class={classes!("game", "trial", (!rules.has_subsea()).then_some("single"))}>
            <TitleBar
                title={t!("trial-title")}
                chips={vec![Some(t!("trial-place", number = place + 1, total = costly_shots))]}
            >
                <FleetRow board={board.clone()} />
            </TitleBar>
            <Status class={classes!("card", "report", is_answered.then_some("answered"))}>
                <Text text={words} />
            </Status>
            <div class="card waters">
                <Boards
                    board={VisibleBoard { latest: None, ..board }}
                    {marks}
                    attention={aim.typed().unwrap_or(subject)}
                    aim={aim.clone()}
                    {onact}
                />
                <PositionForm {aim} label={t!("battle-field")} send={send.map(Msg::Try)} {buttons}>
                    <Help with_mouse={t!("battle-by-mouse")} with_finger={t!("battle-by-finger")} />
                </PositionForm>
            </div>
            <div class="actions onward">
                <button
                    type="button"
                    class={look(is_answered && !has_next)}
                    onclick={send.on(Msg::CloseTrial)}
                >
                    {t!("review-return")}
                </button>
                if has_next {
                    <button
                        type="button"
                        class={look(is_answered)}
                        onclick={send.on(Msg::OpenTrial(place + 1))}
                    >
                        {t!("trial-next")}
                    </button>
                }
            </div>
        </div>
    }
}

/// The shot that the words are about, and what is drawn for it. No gold shows before the answer.
fn marks(trial: &Trial) -> (Cell, Vec<Mark>) {
    if let Some(answer) = trial.attempt.as_ref().and_then(TrialOutcome::answer) {
        let reason = answer.reason.map(Mark::Reason);
        return (answer.aim, reason.into_iter().chain([Mark::Best(answer.aim)]).collect());
    }
    let poor = match &trial.attempt {
        Some(TrialOutcome::Poor(verdict)) => verdict,
        _ => &trial.moment.played,
    };
    let wasted = poor.reason.map(|reason| Mark::Wasted(reason.wasted));
    (poor.aim, wasted.into_iter().chain([Mark::Poor(poor.aim)]).collect())
}
