//! Battleship+ and Classic, on one engine.

mod battle;
mod chart;
pub(crate) mod coach;
mod daily;
mod draft;
mod fleet;
mod game;
mod grid;
mod hand;
mod link;
pub(crate) mod odds;
pub(crate) mod opponents;
pub(crate) mod par;
mod picture;
mod placing;
mod position;
mod report;
mod rules;
mod ship;
#[cfg(any(test, not(target_arch = "wasm32")))]
pub(crate) mod survey;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod view;
mod waters;

pub(crate) use battle::{Battle, Seat};
pub(crate) use chart::{Chart, Shot, ShotError};
pub(crate) use daily::daily_fleet;
pub(crate) use draft::Draft;
pub(crate) use fleet::Fleet;
pub(crate) use game::{Game, Mode};
pub(crate) use grid::{Cell, CellSet, Depth, SIDE};
pub(crate) use hand::Hand;
pub(crate) use link::Link;
pub(crate) use par::par;
pub(crate) use picture::{CellState, Picture};
pub(crate) use placing::{Placed, Placing, Rival};
pub(crate) use rules::Rules;
pub(crate) use ship::{Orientation, PlacementError, Ship, ShipClass, ShipKind};
pub(crate) use waters::Waters;
