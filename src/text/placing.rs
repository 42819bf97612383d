//! The words for ships, for where they may lie, and for typed positions.

use super::{Wording, sentences, t};
use crate::battleship::rules::{
    Orientation, PlacementError, PlacingPrompt, Rules, Ship, ShipInHand, ShipKind,
};
use crate::notation::{PositionError, write_position};

impl Wording for ShipKind {
    fn words(&self) -> String {
        match self {
            Self::Carrier => t!("carrier"),
            Self::Battleship => t!("battleship"),
            Self::Cruiser => t!("cruiser"),
            Self::Submarine => t!("submarine"),
            Self::Destroyer => t!("destroyer"),
        }
    }
}

impl Wording for Orientation {
    fn words(&self) -> String {
        match self {
            Self::Horizontal => t!("horizontal"),
            Self::Vertical => t!("vertical"),
        }
    }
}

fn lying(orientation: Orientation) -> String {
    match orientation {
        Orientation::Horizontal => t!("lying-horizontal"),
        Orientation::Vertical => t!("lying-vertical"),
    }
}

pub(super) fn placed(rules: Rules, ship: &Ship) -> String {
    let position = write_position(rules, ship.start());
    let lying = lying(ship.orientation());
    t!("placing-placed", ship = ship.kind().words(), position = position, lying = lying)
}

impl Wording for PlacingPrompt {
    fn words(&self) -> String {
        let Self::Place(rules, ShipInHand { class, orientation }) = *self else {
            return t!("placing-ready");
        };
        let depths = if !rules.has_subsea() {
            "only"
        } else if class.depths.len() == 1 {
            "surface"
        } else {
            "both"
        };
        let ship = class.kind.words();
        let lying = lying(orientation);
        t!("placing-prompt", ship = ship, length = class.length, lying = lying, depths = depths)
    }
}

impl Wording for PlacementError {
    fn words(&self) -> String {
        match self {
            Self::OffBoard(ship) => t!("placing-off-board", ship = ship.words()),
            Self::SurfaceOnly(ship) => t!("placing-cannot-dive", ship = ship.words()),
            Self::Overlap(ship, other) => {
                t!("placing-overlap", ship = ship.words(), other = other.words())
            }
            Self::Foreign(ship) => t!("placing-foreign", ship = ship.words()),
            Self::Missing(ship) => t!("placing-missing", ship = ship.words()),
        }
    }
}

pub(crate) fn position_form(rules: Rules) -> String {
    if rules.has_subsea() { t!("position-form-plus") } else { t!("position-form-classic") }
}

pub(crate) fn position_example(rules: Rules) -> &'static str {
    if rules.has_subsea() { "3,7,1" } else { "3,7" }
}

impl Wording for PositionError {
    fn words(&self) -> String {
        let with_reminder = |fault, &rules: &Rules| {
            let form = position_form(rules);
            let example = position_example(rules);
            sentences([fault, t!("position-reminder", form = form, example = example)])
        };
        match self {
            &Self::Empty(rules) => {
                t!("position-empty", form = position_form(rules), example = position_example(rules))
            }
            Self::NoColumn(rules) => with_reminder(t!("position-no-column"), rules),
            Self::NoDepth(rules) => with_reminder(t!("position-no-depth"), rules),
            Self::TooLong(rules) => with_reminder(t!("position-too-long"), rules),
            Self::BadRow(typed) => t!("position-bad-row", typed = typed),
            Self::BadColumn(typed) => t!("position-bad-column", typed = typed),
            Self::BadDepth(typed) => t!("position-bad-depth", typed = typed),
        }
    }
}
