//! The board that ships are laid on, with a preview of what a click would do.

use yew::prelude::*;

use crate::app::pages::placing::Edit;
use crate::battleship::rules::{Cell, Draft, ShipInHand, VisibleBoard};
use crate::notation::read_position;
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::Card;
use crate::ui::components::board::{
    Boards, CellAction, Help, Mark, PositionForm, use_pointed_cell,
};
use crate::ui::hooks::use_input;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) draft: Draft,
    pub(super) hand: ShipInHand,
    pub(super) last_moved: Option<Cell>,
    pub(super) edit: Sender<Edit>,
}

#[component]
pub(super) fn OwnWaters(Props { draft, hand, last_moved, edit }: &Props) -> Html {
    let (rules, input) = (draft.rules(), use_input());
    let typed = read_position(rules, input.text()).ok();
    let pointed = use_pointed_cell(typed);
    let preview = pointed.or(typed).and_then(|cell| {
        let ghost =
            hand.preview(draft, cell).map(|(ship, is_legal)| Mark::Ghost { ship, is_legal });
        hand.would_lift(draft, cell).map(Mark::Lifted).or(ghost)
    });
    let onact = edit.with(|(CellAction::Tap(cell) | CellAction::Press(cell))| Edit::Click(cell));
    let buttons = html! { <button class="button">{t!("placing-submit")}</button> };
    html! {
        <Card class="waters" title={t!("your-waters")}>
            <Boards
                board={VisibleBoard::drafted(draft)}
                marks={Vec::from_iter(preview)}
                attention={typed.or(*last_moved)}
                {pointed}
                {onact}
            />
            <PositionForm
                {input}
                {rules}
                label={t!("placing-field")}
                send={edit.map(Edit::Typed)}
                {buttons}
            >
                if hand.is_empty(draft) {
                    <Help
                        with_mouse={t!("placing-lift-by-mouse")}
                        with_finger={t!("placing-lift-by-finger")}
                    />
                } else {
                    <Help
                        with_mouse={t!("placing-by-mouse")}
                        with_finger={t!("placing-by-finger")}
                    />
                }
            </PositionForm>
        </Card>
    }
}
