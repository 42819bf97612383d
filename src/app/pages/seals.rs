//! A game's seals, for the player to check.

use crate::app::page::{ReadOnly, Redirect};
use crate::app::route::Route;
use crate::notation::{fleet_seal, round_seals};
use crate::seal::Seal;
use crate::storage::{Game, GameId, SavedGame};

#[derive(Clone, PartialEq)]
pub(crate) struct SealsPage {
    pub(crate) id: GameId,
    /// The newest seal comes first.
    pub(crate) seals: Vec<(Sealed, Seal)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sealed {
    Round(usize),
    Fleet,
}

impl SealsPage {
    pub(in crate::app) fn open(SavedGame { id, game, .. }: SavedGame) -> Result<Self, Redirect> {
        let seals = match &game {
            Game::Rps(game) => {
                Some(round_seals(game).map(|(round, seal)| (Sealed::Round(round), seal)).collect())
            }
            Game::Battle(game) => fleet_seal(game).map(|seal| vec![(Sealed::Fleet, seal)]),
            Game::RpsDuel(..) | Game::Placing(_) | Game::Sent(_) => None,
        };
        match seals {
            Some(seals) => Ok(Self { id, seals }),
            None => Err(Redirect(Route::Game(id))),
        }
    }
}

impl ReadOnly for SealsPage {}
