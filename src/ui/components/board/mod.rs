//! The boards. They are given a `VisibleBoard`, so they never hold a secret.

mod boards;
mod depth_tabs;
mod drawing;
mod grid;
mod position_form;
mod shapes;

pub(crate) use boards::{Boards, CellAction, use_pointed_cell};
pub(crate) use drawing::{BoardDrawing, Mark};
pub(crate) use position_form::{Help, PositionForm};
