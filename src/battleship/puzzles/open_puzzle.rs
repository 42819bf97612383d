//! The player's current puzzle, in the form that the profile stores.

use crate::battleship::rules::{Cell, Fleet, FleetBoard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OpenPuzzle {
    /// The fleet is kept only to replay the shots so far. It does not affect the answer, and is
    /// never shown.
    pub(crate) position: FleetBoard,
    /// What the player fired here, if it is from a battle of their own.
    pub(crate) mistake: Option<Cell>,
    pub(crate) has_hint: bool,
    pub(crate) answer: Option<Cell>,
}

impl OpenPuzzle {
    pub(crate) fn new(position: FleetBoard, mistake: Option<Cell>) -> Self {
        Self { position, mistake, has_hint: false, answer: None }
    }

    /// Returns the position after these shots, unless one is refused.
    pub(crate) fn replay(fleet: Fleet, aims: impl IntoIterator<Item = Cell>) -> Option<FleetBoard> {
        let mut position = FleetBoard::new(fleet);
        for aim in aims {
            position.fire(aim).ok()?;
        }
        Some(position)
    }
}
