//! The board that ships are laid on, with a preview of what a click or a drop would do.

use yew::prelude::*;

use crate::app::pages::placing::Edit;
use crate::battleship::rules::{Cell, Draft, ShipInHand, VisibleBoard};
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::Card;
use crate::ui::components::board::{
    Boards, CellAction, DragArea, Help, Mark, PositionForm, use_aim,
};
use crate::ui::hooks::use_app;

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) draft: Draft,
    pub(super) hand: ShipInHand,
    pub(super) last_moved: Option<Cell>,
    pub(super) edit: Sender<Edit>,
}

#[component]
pub(super) fn OwnWaters(Props { draft, hand, last_moved, edit }: &Props) -> Html {
    let (aim, drag) = (use_aim(draft.rules()), use_state_eq(|| None));
    let (handle, has_keys) = (hand.handle(draft), use_app().switches.letter_keys);
    let ghost = |(hand, cell): (ShipInHand, Cell)| {
        hand.preview(draft, cell).map(|(ship, is_legal)| Mark::Ghost { ship, is_legal })
    };
    let preview = match drag.and_then(|(from, to)| hand.drag(draft, from, to)) {
        Some(dragged) => ghost(dragged),
        None => aim.cell().and_then(|cell| {
            hand.would_lift(draft, cell).map(Mark::Lifted).or_else(|| ghost((*hand, cell)))
        }),
    };
    let onact = edit.with(move |action| match action {
        CellAction::Tap(cell) | CellAction::Click(cell) if Some(cell) == handle => Edit::Turn,
        CellAction::Tap(cell) | CellAction::Click(cell) | CellAction::Key(cell) => {
            Edit::Click(cell)
        }
    });
    let buttons = html! { <button class="button">{t!("placing-submit")}</button> };
    html! {
        <Card class="waters" title={t!("your-waters")}>
            <DragArea {drag} ondrop={edit.with(|(from, to)| Edit::Drag { from, to })}>
                <Boards
                    board={VisibleBoard::drafted(draft)}
                    marks={preview.into_iter().chain(handle.map(Mark::Handle)).collect::<Vec<_>>()}
                    attention={aim.typed().or(*last_moved)}
                    aim={aim.clone()}
                    {onact}
                />
            </DragArea>
            <PositionForm {aim} label={t!("placing-field")} send={edit.map(Edit::Place)} {buttons}>
                if hand.is_empty(draft) {
                    <Help
                        with_mouse={if has_keys { t!("placing-lift-by-mouse") } else { t!("placing-lift-by-finger") }}
                        with_finger={t!("placing-lift-by-finger")}
                    />
                } else {
                    <Help
                        with_mouse={if has_keys { t!("placing-by-mouse") } else { t!("placing-by-mouse-alone") }}
                        with_finger={t!("placing-by-finger")}
                    />
                }
            </PositionForm>
        </Card>
    }
}
