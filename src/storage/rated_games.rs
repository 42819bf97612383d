//! The games from which a player's ratings are made. Each holds all that grading needs, so the
//! ratings do not depend on which games are still saved.

use super::counter::Fingerprint;
use super::ladder::fingerprint;
use super::{Game, GameId, SavedGame};
use crate::battleship::coach::rating::Losses;
use crate::battleship::opponents::Hider;
use crate::battleship::rules::{Cell, Fleet, Rules, Seat};
use crate::calendar::Timestamp;

/// Under each rule set, only this many of the latest games are kept.
pub(crate) const RATED_GAMES_KEPT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct RatedGames {
    /// The oldest comes first.
    pub(super) games: Vec<RatedGame>,
    /// For each rule set, in order, the fewest shots in which a fleet was ever sunk.
    pub(super) fewest_shots: Vec<(Rules, u8)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RatedGame {
    pub(crate) key: Fingerprint,
    pub(super) order: Timestamp,
    pub(crate) rules: Rules,
    pub(crate) shots: RatedShots,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RatedShots {
    /// Grading takes too long to do as a game is saved.
    Ungraded {
        fleet: Fleet,
        aims: Vec<Cell>,
        hider: Option<Hider>,
    },
    Graded(Losses),
}

impl RatedGame {
    pub(crate) fn key_of(id: &GameId, game: &Game) -> Fingerprint {
        fingerprint(id, game)
    }

    pub(crate) fn losses(&self) -> Option<Losses> {
        let RatedShots::Graded(losses) = self.shots else { return None };
        Some(losses)
    }
}

impl RatedGames {
    /// Lists the games under these rules, the oldest first.
    pub(crate) fn under(&self, rules: Rules) -> Vec<&RatedGame> {
        self.games.iter().filter(|game| game.rules == rules).collect()
    }

    pub(crate) fn latest_rules(&self) -> Option<Rules> {
        self.games.last().map(|game| game.rules)
    }

    pub(crate) fn fewest_shots(&self) -> &[(Rules, u8)] {
        &self.fewest_shots
    }

    pub(crate) fn grade(&mut self, key: Fingerprint, losses: Losses) {
        if let Some(game) = self.games.iter_mut().find(|game| game.key == key) {
            game.shots = RatedShots::Graded(losses);
        }
    }

    /// Adds the game if it counts, and is not here already.
    pub(super) fn add(&mut self, saved: &SavedGame) {
        let Game::Battle(game) = &saved.game else { return };
        // A replay repeats the shots of a hunt that has been counted.
        if !game.is_fair_test() || game.facts().is_replay() {
            return;
        }
        let rules = game.rules();
        let target = game.battle().enemy_board();
        let aims: Vec<Cell> = target.targeting().shots().iter().map(|shot| shot.aim).collect();
        if game.is_won() {
            self.note_shots(rules, aims.len().try_into().unwrap_or(u8::MAX));
        }
        let hider = game.hider(Seat::First);
        let shots = RatedShots::Ungraded { fleet: target.fleet().clone(), aims, hider };
        let key = RatedGame::key_of(&saved.id, &saved.game);
        self.insert(RatedGame { key, order: saved.order, rules, shots });
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for game in &other.games {
            self.insert(game.clone());
        }
        for &(rules, shots) in &other.fewest_shots {
            self.note_shots(rules, shots);
        }
    }

    /// Of two copies of a game, it keeps the grade and the earlier order.
    pub(super) fn insert(&mut self, mut game: RatedGame) {
        if let Some(place) = self.games.iter().position(|known| known.key == game.key) {
            let known = self.games.remove(place);
            game.order = game.order.min(known.order);
            if known.losses().is_some() {
                game.shots = known.shots;
            }
        }
        let rules = game.rules;
        let place = self.games.partition_point(|it| (it.order, it.key) < (game.order, game.key));
        self.games.insert(place, game);
        if self.under(rules).len() > RATED_GAMES_KEPT
            && let Some(oldest) = self.games.iter().position(|game| game.rules == rules)
        {
            self.games.remove(oldest);
        }
    }

    pub(super) fn note_shots(&mut self, rules: Rules, shots: u8) {
        match self.fewest_shots.binary_search_by_key(&rules, |&(listed, _)| listed) {
            Ok(place) => self.fewest_shots[place].1 = shots.min(self.fewest_shots[place].1),
            Err(place) => self.fewest_shots.insert(place, (rules, shots)),
        }
    }
}
