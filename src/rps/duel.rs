//! A duel in Rock Paper Scissors: the host chooses five weapons in advance, and the friend plays
//! against them.

use crate::people::{Pairing, Role};
use crate::rps::rules::{Outcome, Round, Score, Weapon};

pub(crate) const DUEL_ROUNDS: usize = 5;

/// The host's weapons, one for each round.
pub(crate) type Throws = [Weapon; DUEL_ROUNDS];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RpsDuel {
    pub(crate) pairing: Pairing,
    hosts_throws: Throws,
    friends_answers: Vec<Weapon>,
    /// Only the friend can quit.
    has_quit: bool,
}

impl RpsDuel {
    pub(crate) fn new(pairing: Pairing, throws: Throws) -> Self {
        Self { pairing, hosts_throws: throws, friends_answers: Vec::new(), has_quit: false }
    }

    /// Plays the friend's move. It does nothing once the duel is over.
    pub(crate) fn play(&mut self, weapon: Weapon) {
        if !self.is_over() {
            self.friends_answers.push(weapon);
        }
    }

    pub(crate) fn quit(&mut self) {
        if !self.is_over() {
            self.has_quit = true;
        }
    }

    pub(crate) fn throws(&self) -> Throws {
        self.hosts_throws
    }

    pub(crate) fn answers(&self) -> &[Weapon] {
        &self.friends_answers
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(crate) fn is_over(&self) -> bool {
        self.has_quit || self.friends_answers.len() == DUEL_ROUNDS
    }

    /// The rounds played so far, with `viewer` as the player.
    pub(crate) fn rounds(&self, viewer: Role) -> Vec<Round> {
        let round = |(&thrown, &answer): (&Weapon, &Weapon)| match viewer {
            Role::Host => Round { player: thrown, computer: answer },
            Role::Friend => Round { player: answer, computer: thrown },
        };
        self.hosts_throws.iter().zip(&self.friends_answers).map(round).collect()
    }

    pub(crate) fn score(&self, viewer: Role) -> Score {
        Score::of(&self.rounds(viewer))
    }

    /// Equal scores are a tie, and a friend who quits loses.
    pub(crate) fn outcome(&self, viewer: Role) -> Option<Outcome> {
        if !self.is_over() {
            return None;
        }
        Some(match viewer {
            Role::Friend if self.has_quit => Outcome::Loss,
            Role::Host if self.has_quit => Outcome::Win,
            Role::Friend | Role::Host => self.score(viewer).outcome(),
        })
    }
}
