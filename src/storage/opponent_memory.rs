//! What Mind Reader and Admiral know of a player's finished games.

use std::collections::BTreeMap;

use super::Game;
use crate::battleship::opponents::Gunner;
use crate::battleship::rules::{Fleet, Rules};
use crate::rps::rules::Round;

const RPS_GAMES_REMEMBERED: usize = 3;
const ROUNDS_REMEMBERED: usize = 100;

/// Each list has the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OpponentMemory {
    pub(crate) rounds: Vec<Vec<Round>>,
    pub(crate) fleets: BTreeMap<Rules, Vec<Fleet>>,
}

impl OpponentMemory {
    pub(crate) fn fleets(&self, rules: Rules) -> &[Fleet] {
        self.fleets.get(&rules).map_or(&[], Vec::as_slice)
    }

    /// This memory, and before it whatever else an earlier copy of it holds.
    pub(super) fn after(&self, earlier: &Self) -> Self {
        let fleets = |rules| {
            (rules, join(earlier.fleets(rules), self.fleets(rules), Gunner::FLEETS_REMEMBERED))
        };
        Self {
            rounds: join(&earlier.rounds, &self.rounds, RPS_GAMES_REMEMBERED),
            fleets: Rules::ALL
                .map(fleets)
                .into_iter()
                .filter(|(_, list)| !list.is_empty())
                .collect(),
        }
    }

    pub(super) fn learn(&mut self, game: &Game) {
        match game {
            Game::Rps(game) if !game.rounds().is_empty() => {
                let first = game.rounds().len().saturating_sub(ROUNDS_REMEMBERED);
                remember(&mut self.rounds, game.rounds()[first..].to_vec(), RPS_GAMES_REMEMBERED);
            }
            Game::Battle(game) if game.setup().opponent().is_some() => {
                if let Some(fleet) = &game.fleets().first {
                    self.learn_fleet(fleet.clone());
                }
            }
            Game::Rps(_)
            | Game::RpsDuel(..)
            | Game::Battle(_)
            | Game::Placing(_)
            | Game::Sent(_) => {}
        }
    }

    pub(super) fn learn_fleet(&mut self, fleet: Fleet) {
        remember(self.fleets.entry(fleet.rules()).or_default(), fleet, Gunner::FLEETS_REMEMBERED);
    }
}

/// Adds to a list that forgets its oldest.
pub(super) fn remember<T>(list: &mut Vec<T>, latest: T, most: usize) {
    if list.len() >= most {
        list.remove(0);
    }
    list.push(latest);
}

/// What is in both lists is taken once. A fleet that one list holds twice was hidden twice.
fn join<T: Clone + PartialEq>(earlier: &[T], later: &[T], most: usize) -> Vec<T> {
    let mut joined = earlier.to_vec();
    for item in later {
        if let Some(place) = joined.iter().position(|known| known == item) {
            joined.remove(place);
        }
    }
    joined.extend_from_slice(later);
    joined.split_off(joined.len().saturating_sub(most))
}
