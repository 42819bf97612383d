//! Battleship+ and Classic, on one engine.

mod battle;
mod chart;
mod draft;
mod fleet;
mod grid;
pub(crate) mod odds;
pub(crate) mod opponents;
mod par;
mod position;
mod rules;
mod ship;
#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) mod survey;
#[cfg(test)]
pub(crate) mod testing;
mod waters;

pub(crate) use battle::{Battle, Seat};
pub(crate) use chart::{Chart, Shot, ShotError};
pub(crate) use draft::Draft;
pub(crate) use fleet::Fleet;
pub(crate) use grid::{Cell, CellSet, Depth, SIDE};
pub(crate) use par::par;
pub(crate) use position::PositionError;
pub(crate) use rules::Rules;
pub(crate) use ship::{Orientation, PlacementError, Ship, ShipClass, ShipKind};
pub(crate) use waters::Waters;
