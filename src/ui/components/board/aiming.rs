//! How presses on a board become a shot.

use yew::prelude::*;

use super::CellAction;
use crate::battleship::rules::{Cell, Rules};
use crate::notation::{read_position, write_position};
use crate::ui::Sender;
use crate::ui::hooks::Input;

/// For `Boards`. `target` is the field that holds the aim.
pub(crate) fn aim_and_fire(
    rules: Rules,
    target: Input,
    fire: Sender<Cell>,
) -> Callback<CellAction> {
    Callback::from(move |action| match action {
        // A finger cannot hover, so its first tap aims.
        CellAction::Tap(cell) if read_position(rules, &target.value()) != Ok(cell) => {
            target.set(&write_position(rules, cell));
        }
        CellAction::Tap(cell) | CellAction::Click(cell) | CellAction::Key(cell) => {
            if fire.emit(cell) {
                target.set("");
            }
        }
    })
}
