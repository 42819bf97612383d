//! The board that ships are laid on, with a preview of what a click or a drop would do.

use strum::VariantArray;
use yew::prelude::*;

use crate::app::pages::placing::Edit;
use crate::battleship::rules::{Cell, Draft, Orientation, ShipInHand, VisibleBoard};
use crate::text::t;
use crate::ui::Sender;
use crate::ui::components::board::{Boards, CellAction, DragArea, Mark, PositionForm, use_aim};
use crate::ui::components::{Choice, Radios};

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) draft: Draft,
    pub(super) hand: ShipInHand,
    /// These marks lie under the preview.
    pub(super) lasting_marks: Vec<Mark>,
    pub(super) last_moved: Option<Cell>,
    pub(super) edit: Sender<Edit>,
}

#[component]
pub(super) fn OwnWaters(Props { draft, hand, lasting_marks, last_moved, edit }: &Props) -> Html {
    let aim = use_aim(draft.rules());
    let drag = use_state_eq(|| None);
    let dragged = drag.and_then(|(from, to)| hand.drag(draft, from, to));
    let preview = if let Some((hand, start)) = dragged {
        ghost(draft, hand, start)
    } else if let Some(cell) = aim.cell() {
        click_preview(draft, *hand, cell)
    } else {
        None
    };
    let onact = edit.with(|action| match action {
        CellAction::Tap(cell) | CellAction::Click(cell) | CellAction::Key(cell) => {
            Edit::Click(cell)
        }
    });
    let direction = html! {
        <Radios<Orientation>
            class="segments"
            legend={t!("placing-direction")}
            choices={Choice::named(Orientation::VARIANTS)}
            chosen={hand.orientation}
            onchoose={edit.with(Edit::Point)}
        />
    };
    html! {
        <>
            <h2 class="visually-hidden">{t!("your-waters")}</h2>
            <DragArea {drag} ondrop={edit.with(|(from, to)| Edit::Drag { from, to })}>
                <Boards
                    board={VisibleBoard::drafted(draft)}
                    marks={lasting_marks.iter().copied().chain(preview).collect::<Vec<_>>()}
                    cell_to_show={aim.typed().or(*last_moved)}
                    aim={aim.clone()}
                    {onact}
                />
            </DragArea>
            <PositionForm
                {aim}
                label={t!("placing-field")}
                send={edit.map(Edit::Place)}
                before_field={direction}
                after_field={html! { <button class="button">{t!("placing-submit")}</button> }}
            >
                <button type="button" class="button" data-repeatable="" onclick={edit.on(Edit::Turn)}>
                    {t!("placing-turn")}
                </button>
                <button type="button" class="button" data-repeatable="" onclick={edit.on(Edit::Random)}>
                    {t!("placing-random")}
                </button>
            </PositionForm>
        </>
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
