//! The board that ships are laid on, with a preview of what a click or a drop would do.

use yew::prelude::*;

use crate::app::pages::placing::Edit;
use crate::battleship::rules::{Cell, Draft, ShipInHand, VisibleBoard};
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::Card;
use crate::ui::components::board::{
    BoardHelp, Boards, CellAction, DragArea, Mark, PositionForm, use_aim,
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
    let aim = use_aim(draft.rules());
    let drag = use_state_eq(|| None);
    let has_letter_keys = use_app().switches.letter_keys;
    let handle = hand.handle(draft);
    let dragged = drag.and_then(|(from, to)| hand.drag(draft, from, to));
    let preview = if let Some((hand, start)) = dragged {
        ghost(draft, hand, start)
    } else if let Some(cell) = aim.cell() {
        click_preview(draft, *hand, cell)
    } else {
        None
    };
    let marks: Vec<Mark> = [preview, handle.map(Mark::Handle)].into_iter().flatten().collect();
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
                    {marks}
                    cell_to_show={aim.typed().or(*last_moved)}
                    aim={aim.clone()}
                    {onact}
                />
            </DragArea>
            <PositionForm {aim} label={t!("placing-field")} send={edit.map(Edit::Place)} {buttons}>
                if hand.is_empty(draft) {
                    {help_with_lifting(has_letter_keys)}
                } else {
                    {help_with_laying(has_letter_keys)}
                }
            </PositionForm>
        </Card>
    }
}

fn click_preview(draft: &Draft, hand: ShipInHand, cell: Cell) -> Option<Mark> {
    match hand.would_lift(draft, cell) {
        Some(ship) => Some(Mark::Lifted(ship)),
        None => ghost(draft, hand, cell),
    }
}

/// Shows where the ship in hand would lie.
fn ghost(draft: &Draft, hand: ShipInHand, cell: Cell) -> Option<Mark> {
    let (ship, is_legal) = hand.preview(draft, cell)?;
    Some(Mark::Ghost { ship, is_legal })
}

fn help_with_lifting(has_letter_keys: bool) -> Html {
    let with_mouse =
        if has_letter_keys { t!("placing-lift-by-mouse") } else { t!("placing-lift-by-finger") };
    html! { <BoardHelp {with_mouse} with_finger={t!("placing-lift-by-finger")} /> }
}

fn help_with_laying(has_letter_keys: bool) -> Html {
    let with_mouse =
        if has_letter_keys { t!("placing-by-mouse") } else { t!("placing-by-mouse-alone") };
    html! { <BoardHelp {with_mouse} with_finger={t!("placing-by-finger")} /> }
}
