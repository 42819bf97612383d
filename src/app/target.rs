//! A cell as the player gives it.

use super::{Cause, Field, Refusal};
use crate::battleship::rules::{Cell, Depth, Rules};
use crate::notation::read_position_at;

#[derive(Clone)]
pub(crate) enum Target {
    Pressed(Cell),
    /// With the depth that is in view, for a position that names none.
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
