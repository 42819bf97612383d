//! A match by links: the host throws in advance, and the friend plays against those throws.

use crate::people::{Pairing, Role};
use crate::rps::rules::{Outcome, Round, Score, Weapon};

pub(crate) const DUEL_ROUNDS: usize = 5;

pub(crate) type Throws = [Weapon; DUEL_ROUNDS];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RpsDuel {
    pub(crate) pairing: Pairing,
    /// The host's.
    throws: Throws,
    /// The friend's.
    answers: Vec<Weapon>,
    has_quit: bool,
}

impl RpsDuel {
    pub(crate) fn new(pairing: Pairing, throws: Throws) -> Self {
        Self { pairing, throws, answers: Vec::new(), has_quit: false }
    }

    /// The friend's move. It does nothing once the match is over.
    pub(crate) fn play(&mut self, weapon: Weapon) {
        if !self.is_over() {
            self.answers.push(weapon);
        }
    }

    pub(crate) fn quit(&mut self) {
        self.has_quit |= !self.is_over();
    }

    pub(crate) fn throws(&self) -> Throws {
        self.throws
    }

    pub(crate) fn answers(&self) -> &[Weapon] {
        &self.answers
    }

    pub(crate) fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub(crate) fn is_over(&self) -> bool {
        self.has_quit || self.answers.len() == DUEL_ROUNDS
    }

    /// Those played so far, with `viewer` as the player.
    pub(crate) fn rounds(&self, viewer: Role) -> Vec<Round> {
        let round = |(&thrown, &answer): (&Weapon, &Weapon)| match viewer {
            Role::Host => Round { player: thrown, computer: answer },
            Role::Friend => Round { player: answer, computer: thrown },
        };
        self.throws.iter().zip(&self.answers).map(round).collect()
    }

    pub(crate) fn score(&self, viewer: Role) -> Score {
        Score::of(&self.rounds(viewer))
    }

    /// Level is a draw, and a friend who quits loses.
    pub(crate) fn outcome(&self, viewer: Role) -> Option<Outcome> {
        self.is_over().then(|| match viewer {
            Role::Friend if self.has_quit => Outcome::Loss,
            Role::Host if self.has_quit => Outcome::Win,
            Role::Friend | Role::Host => self.score(viewer).outcome(),
        })
    }
}
