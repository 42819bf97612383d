//! The boards. They are given a `VisibleBoard`, so they never hold a secret.

mod aiming;
mod boards;
mod depth_label;
mod depth_tabs;
mod drag_area;
mod drawing;
mod fleet;
mod grid;
mod hull;
mod impact;
mod marks;
mod picture;
mod position_form;
mod rings;
mod shapes;
mod water;

pub(crate) use aiming::use_aim;
pub(crate) use boards::{Boards, CellAction};
pub(crate) use drag_area::DragArea;
pub(crate) use fleet::{FleetRow, ShipIcon};
pub(crate) use marks::Mark;
pub(crate) use picture::BoardPicture;
pub(crate) use position_form::{BoardHelp, PositionForm};
