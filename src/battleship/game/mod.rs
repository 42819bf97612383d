//! A game is a setup, the hidden fleets and a list of moves. Everything else is derived from those.

mod battleship_game;
mod daily;
mod duel;
mod facts;
mod fleets;
mod mission;
mod placing;
mod setup;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use battleship_game::{BattleshipGame, Move};
pub(crate) use daily::{Daily, DailyKind};
pub(crate) use duel::{BattleDuel, DuelPart, DuelProgress, Shots};
pub(crate) use facts::{Controller, Seating, SetupFacts};
pub(crate) use fleets::{Dealt, Fleets, LaidFleet};
pub(crate) use mission::MissionTerms;
pub(crate) use placing::{Placed, Placing};
pub(crate) use setup::{LinkPurpose, Setup, SetupKind};
pub(crate) use table::Table;
