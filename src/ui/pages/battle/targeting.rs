//! Choosing a shot by pointer, tap, cursor or typed position, with a preview of its blast.

use yew::prelude::*;

use crate::app::pages::battle::Msg;
use crate::battleship::coach::Hint;
use crate::battleship::rules::VisibleBoard;
use crate::notation::{read_position, write_position};
use crate::text::placing::position_form;
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::Checkbox;
use crate::ui::components::board::{
    Boards, CellAction, Help, Mark, PositionForm, use_pointed_cell,
};
use crate::ui::hooks::use_input;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) board: VisibleBoard,
    pub(super) hint: Option<Hint>,
    pub(super) awaits_reply: bool,
    pub(super) send: Sender<Msg>,
}

#[component]
pub(super) fn Targeting(Props { board, hint, awaits_reply, send }: &Props) -> Html {
    let (rules, input, shows_odds) = (board.rules, use_input(), use_state(|| false));
    let typed = read_position(rules, input.text()).ok();
    let pointed = use_pointed_cell(typed);

    let (hinted, target) = (hint.as_ref().map(|hint| hint.aim), input.clone());
    use_effect_with(hinted, move |hinted| {
        if let Some(aim) = *hinted {
            target.set(&write_position(rules, aim));
        }
    });

    let onact = {
        let (target, send) = (input.clone(), send.clone());
        Callback::from(move |action| match action {
            // A finger cannot hover, so its first tap aims.
            CellAction::Tap(cell) if read_position(rules, &target.value()) != Ok(cell) => {
                target.set(&write_position(rules, cell));
            }
            CellAction::Tap(cell) | CellAction::Press(cell) => {
                if send.emit(Msg::Fire(cell)) {
                    target.set("");
                }
            }
        })
    };
    let aimed = pointed.or(typed).filter(|&cell| Some(cell) != hinted);
    let marks: Vec<Mark> = hinted.map(Mark::Best).into_iter().chain(aimed.map(Mark::Aim)).collect();
    let buttons = html! {
        <>
            <button class="button primary" aria-disabled={awaits_reply.then_some("true")}>
                {t!("battle-fire")}
            </button>
            <button type="button" class="button" onclick={send.on(Msg::Hint)}>
                {t!("battle-hint")}
            </button>
        </>
    };
    html! {
        <>
            <Boards
                board={board.clone()}
                {marks}
                odds={hint.clone().filter(|_| *shows_odds)}
                attention={typed.or(board.latest)}
                {pointed}
                {onact}
            />
            <PositionForm
                {input}
                {rules}
                label={t!("battle-field")}
                send={send.map(Msg::FireTyped)}
                {buttons}
            >
                if hint.is_some() {
                    <Checkbox
                        label={t!("battle-show-odds")}
                        checked={*shows_odds}
                        ontoggle={move |checked| shows_odds.set(checked)}
                    />
                } else {
                    <Help
                        with_mouse={t!("battle-by-mouse", form = position_form(rules))}
                        with_finger={t!("battle-by-finger")}
                    />
                }
            </PositionForm>
        </>
    }
}
