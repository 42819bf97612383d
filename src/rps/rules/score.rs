//! The score of a game, and how often the player has chosen each weapon.

use std::cmp::Ordering;

use super::{Outcome, Round, Weapon};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) wins: usize,
    pub(crate) losses: usize,
    pub(crate) ties: usize,
    /// The player has won this many of the latest rounds in a row.
    pub(crate) run: usize,
    pub(crate) longest_run: usize,
    chosen: [usize; 3],
}

impl Score {
    pub(crate) fn of(rounds: &[Round]) -> Self {
        let mut score = Self::default();
        for &round in rounds {
            score.count(round);
        }
        score
    }

    /// The outcome of a game that ends with this score.
    pub(crate) fn outcome(&self) -> Outcome {
        match self.wins.cmp(&self.losses) {
            Ordering::Greater => Outcome::Win,
            Ordering::Less => Outcome::Loss,
            Ordering::Equal => Outcome::Tie,
        }
    }

    pub(crate) fn count(&mut self, round: Round) {
        match round.outcome() {
            Outcome::Win => self.wins += 1,
            Outcome::Loss => self.losses += 1,
            Outcome::Tie => self.ties += 1,
        }
        self.run = if round.outcome() == Outcome::Win { self.run + 1 } else { 0 };
        self.longest_run = self.longest_run.max(self.run);
        self.chosen[round.player as usize] += 1;
    }

    pub(crate) fn rounds(&self) -> usize {
        self.wins + self.losses + self.ties
    }

    /// The weapon that the player has chosen strictly most often.
    pub(crate) fn favourite(&self) -> Option<Weapon> {
        Weapon::ALL.into_iter().find(|&weapon| {
            let is_behind = |other| other == weapon || self.chosen(other) < self.chosen(weapon);
            Weapon::ALL.into_iter().all(is_behind)
        })
    }

    /// How many times the player chose this weapon.
    pub(crate) fn chosen(&self, weapon: Weapon) -> usize {
        self.chosen[weapon as usize]
    }
}
