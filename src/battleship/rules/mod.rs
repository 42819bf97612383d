//! The board, the ships, and what a shot does.

mod battle;
mod draft;
mod fleet;
mod fleet_board;
mod grid;
mod ping;
mod rule_set;
mod sea;
mod ship;
mod ship_in_hand;
mod symmetry;
mod targeting_board;
mod visible_board;

pub(crate) use battle::{Battle, Seat};
pub(crate) use draft::Draft;
pub(crate) use fleet::Fleet;
pub(crate) use fleet_board::FleetBoard;
pub(crate) use grid::{Cell, CellSet, Depth, SIDE};
pub(crate) use ping::Ping;
pub(crate) use rule_set::{BlastShape, Rules};
pub(crate) use sea::{HidingHabit, Sea};
pub(crate) use ship::{Orientation, PlacementError, Ship, ShipClass, ShipKind};
pub(crate) use ship_in_hand::{PlacingPrompt, ShipInHand};
pub(crate) use symmetry::Symmetry;
pub(crate) use targeting_board::{Shot, ShotError, TargetingBoard};
pub(crate) use visible_board::{CellState, VisibleBoard};
