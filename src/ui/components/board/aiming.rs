//! The cell that a player has in mind, which a board and the field under it share.

use yew::prelude::*;

use super::CellAction;
use crate::app::Target;
use crate::battleship::rules::{Cell, Depth, Rules};
use crate::notation::{read_position_at, write_position};
use crate::ui::Sender;
use crate::ui::hooks::{Input, use_input};

#[derive(Clone, PartialEq)]
pub(crate) struct Aim {
    pub(super) rules: Rules,
    pub(super) input: Input,
    /// A phone shows only this depth, which is the last that was aimed at.
    pub(super) shown_depth: UseStateHandle<Depth>,
    /// This cell is under the mouse or the keyboard's cursor.
    pub(super) pointed: UseStateHandle<Option<Cell>>,
}

#[hook]
pub(crate) fn use_aim(rules: Rules) -> Aim {
    let shown_depth = use_state_eq(|| Depth::Surface);
    let pointed = use_state_eq(|| None);
    let aim = Aim { rules, input: use_input(), shown_depth, pointed };
    // What was chosen last is previewed, so a typed cell displaces a resting mouse.
    let pointed = aim.pointed.setter();
    use_effect_with(aim.typed(), move |_| pointed.set(None));
    aim
}

impl Aim {
    pub(crate) fn depth(&self) -> Depth {
        *self.shown_depth
    }

    pub(crate) fn typed(&self) -> Option<Cell> {
        read_position_at(self.rules, self.input.drawn_text(), self.depth()).ok()
    }

    /// Gives the cell to preview.
    pub(crate) fn cell(&self) -> Option<Cell> {
        self.pointed.or(self.typed())
    }

    pub(crate) fn set(&self, cell: Cell) {
        self.input.set(&write_position(self.rules, cell));
    }

    /// Shows this depth and takes the aim along, so that no shot goes to a board that is out of sight.
    pub(super) fn turn_to(&self, depth: Depth) {
        self.shown_depth.set(depth);
        let Some(aimed) = self.entered() else { return };
        if let Some(cell) = Cell::new(aimed.row(), aimed.column(), depth) {
            self.set(cell);
        }
    }

    /// Gives the cell that is in the field now, which `typed` gives only from the next drawing on.
    fn entered(&self) -> Option<Cell> {
        read_position_at(self.rules, &self.input.value(), self.depth()).ok()
    }

    /// Turns the presses on `Boards` into shots.
    pub(crate) fn firing(&self, fire: Sender<Target>) -> Callback<CellAction> {
        let aim = self.clone();
        Callback::from(move |action| match action {
            // A finger cannot hover, so its first tap aims.
            CellAction::Tap(cell) if aim.entered() != Some(cell) => aim.set(cell),
            CellAction::Tap(cell) | CellAction::Click(cell) | CellAction::Key(cell) => {
                if fire.emit(Target::Pressed(cell)) {
                    aim.input.set("");
                }
            }
        })
    }
}
