//! A game is a setup, the hidden fleets and a list of moves. All else is worked out from those.

mod battleship_game;
mod duel;
mod placing;
mod setup;
#[cfg(test)]
mod tests;

pub(crate) use battleship_game::{BattleshipGame, Dealt, Fleets, LaidFleet, Move};
pub(crate) use duel::{BattleDuel, DuelProgress, Shots};
pub(crate) use placing::{Placed, Placing};
pub(crate) use setup::{Controller, Purpose, Setup, SetupKind};
