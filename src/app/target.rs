//! A cell that the player chose, by pressing it or by typing its position.

use crate::app::feedback::{Cause, Field, Refusal};
use crate::battleship::rules::{Cell, Depth, Rules};
use crate::notation::read_position_at;

#[derive(Clone)]
pub(crate) enum Target {
    Pressed(Cell),
    /// A typed position, and the depth in view, which is used if the position names none.
    Typed(String, Depth),
}

impl Target {
    pub(super) fn cell(self, rules: Rules) -> Result<Cell, Refusal> {
        match self {
            Self::Pressed(cell) => Ok(cell),
            Self::Typed(text, depth) => read_position_at(rules, &text, depth)
                .map_err(Field::Position.blame(Cause::Position)),
        }
    }
}
