//! The boards. They are handed a `VisibleBoard`, so they never hold a secret.

mod aiming;
mod cells;
mod drawing;
mod fleet;
mod sea;
mod tabs;

pub(super) use self::aiming::{Aiming, Purpose};
pub(super) use self::drawing::{blast, draw_chart};
pub(super) use self::fleet::{afloat, damage};
pub(super) use self::sea::{Board, Side};
