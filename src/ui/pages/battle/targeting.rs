//! Choosing a shot by pointer, tap, cursor or typed position, with a preview of its blast.

use yew::prelude::*;

use crate::app::pages::battle::{Msg, Tutorial};
use crate::battleship::coach::Hint;
use crate::battleship::rules::{Cell, SIDE, VisibleBoard};
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::Checkbox;
use crate::ui::components::board::{Boards, Mark, PositionForm, use_aim};

/// The tutorial shows a blast at this row and column.
const MIDDLE: u8 = SIDE / 2;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    /// These marks lie under those of the aim and the hint.
    pub(super) lasting_marks: Vec<Mark>,
    pub(super) is_mission: bool,
    pub(super) hint: Option<Hint>,
    pub(super) tutorial: Option<Tutorial>,
    pub(super) animates_latest_shot: bool,
    pub(super) awaits_reply: bool,
    /// The board is about to give way to the other sea, so it takes no aim.
    pub(super) is_changing_turn: bool,
    pub(super) send: Sender<Msg>,
    /// The children are drawn between the board and the field.
    pub(super) children: Html,
}

#[component]
pub(super) fn Targeting(props: &Props) -> Html {
    let Props { board, lasting_marks, is_mission, hint, tutorial, send, children, .. } = props;
    let is_waiting = props.awaits_reply || props.is_changing_turn;
    let aim = use_aim(board.rules);
    let shows_odds = use_state(|| false);

    let hinted = hint.as_ref().map(|hint| hint.aim);
    use_effect_with(hinted, {
        let aim = aim.clone();
        move |hinted| {
            if let Some(cell) = *hinted {
                aim.set(cell);
            }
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
    let aimed = aim.cell().filter(|&cell| Some(cell) != hinted && Some(cell) != board.latest_aim());
    let preview = if let Some(cell) = aimed {
        Some(Mark::Aim(cell))
    } else if tutorial.is_some_and(Tutorial::shows_blast) {
        Cell::new(MIDDLE, MIDDLE, aim.depth()).map(Mark::Example)
    } else {
        None
    };
    let reason = hint.as_ref().and_then(|hint| hint.reason).map(Mark::Reason);
    let deduction = if board.rules.tells_range() { hint.as_ref() } else { None };
    let ruled_out =
        deduction.map(|hint| Mark::RuledOut(hint.empty_cells(board.rules) - board.struck));
    let mut marks = lasting_marks.clone();
    marks.extend([ruled_out, reason, hinted.map(Mark::Best), preview].into_iter().flatten());
    let cost_of_hint = if *is_mission { t!("hints-cost-stars") } else { t!("hints-earn-nothing") };
    html! {
        <>
            <Boards
                board={board.clone()}
                animates_latest_shot={props.animates_latest_shot}
                is_disabled={props.is_changing_turn}
                guides_search=true
                {marks}
                odds={if *shows_odds { hint.clone() } else { None }}
                cell_to_show={aim.typed().or(board.latest_aim())}
                aim={aim.clone()}
                {onact}
            />
            {children.clone()}
            if hint.is_some() {
                <Checkbox
                    id="odds"
                    label={t!("battle-show-odds")}
                    checked={*shows_odds}
                    ontoggle={move |checked| shows_odds.set(checked)}
                />
            }
            <PositionForm {aim} label={t!("battle-field")} send={send.map(Msg::Fire)}>
                <button class="button primary" aria-disabled={is_waiting.then_some("true")}>
                    {t!("battle-fire")}
                </button>
                <button type="button" class="button hint" title={cost_of_hint} onclick={onhint}>
                    {t!("battle-hint")}
                </button>
            </PositionForm>
        </>
    }
}
