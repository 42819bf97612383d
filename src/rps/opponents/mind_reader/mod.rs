//! Mind Reader predicts the player's next weapon with an ensemble of online learners:
//!
//! - `memory` counts what each side played in each situation, and `echoes` finds the longest repeat.
//! - `mirrors` work out what a second-guesser would expect of the computer.
//! - `clues` turns the counts into features, and `prior` into a forecast for a typical person.
//! - `advisers` are the learners. Each makes a forecast from the clues.
//! - `vote` takes a weighted mean of the forecasts.

mod advisers;
mod clues;
mod echoes;
mod explaining;
mod lean;
mod memory;
mod mirrors;
mod prior;
#[cfg(test)]
mod tests;
#[cfg(any(test, not(target_arch = "wasm32")))]
mod training;
mod vote;

use rand::{Rng, RngExt};

use self::clues::Clues;
use self::lean::Lean;
use self::memory::Memory;
use self::mirrors::Mirrors;
pub(crate) use self::prior::PeoplePrior;
use self::vote::{Vote, VoteResult};
use super::{Reason, WeaponChoice};
use crate::rps::rules::{Round, Weapon};

/// When a game is opened, only this many of the latest rounds are counted, to limit the wait.
const RECOUNTED: usize = 1000;
/// The advisers are retrained on only this many of the latest rounds, since training is much
/// slower.
const RELEARNED: usize = 200;

/// The decay factor per round of `MindReader::recent_winnings`.
const WINNINGS_DECAY: f32 = 0.97;
/// Below these recent winnings, Mind Reader starts to play some rounds at random.
const SOMETIMES_RANDOM_BELOW: f32 = -4.0;
/// At or below these recent winnings, it plays every round at random.
const ALWAYS_RANDOM_BELOW: f32 = -8.0;

/// The random noise added to each weapon's expected winnings, which breaks near ties.
const NOISE: f32 = 0.02;
/// The first rounds have more noise, so that no one opening always beats Mind Reader.
const OPENING_NOISE: [f32; 3] = [0.6, 0.4, 0.15];

pub(crate) struct MindReader {
    prior: PeoplePrior,
    memory: Memory,
    mirrors: Mirrors,
    vote: Vote,
    clues: Clues,
    vote_result: VoteResult,
    /// A decaying sum of what its best guesses would have won, whether or not it played them.
    recent_winnings: f32,
}

impl MindReader {
    pub(super) fn new(earlier: &[Vec<Round>], rounds: &[Round]) -> Self {
        let mut reader = Self::with_prior(PeoplePrior::built_in());
        let mut rounds_left = earlier.iter().map(Vec::len).sum::<usize>() + rounds.len();
        for game in earlier.iter().map(Vec::as_slice).chain([rounds]) {
            reader.memory.start_game();
            for &round in game {
                if rounds_left <= RELEARNED {
                    reader.update_forecast();
                    reader.learn(round);
                }
                if rounds_left <= RECOUNTED {
                    reader.memory.observe(round);
                }
                rounds_left -= 1;
            }
        }
        reader.update_forecast();
        reader
    }

    pub(crate) fn with_prior(prior: PeoplePrior) -> Self {
        let memory = Memory::new();
        let mirrors = Mirrors::new();
        let vote = Vote::new();
        let clues = Clues::gather(&prior, &memory, &mirrors, &memory.recall());
        Self {
            vote_result: vote.hold(&clues),
            prior,
            memory,
            mirrors,
            vote,
            clues,
            recent_winnings: 0.0,
        }
    }

    pub(crate) fn observe(&mut self, round: Round) {
        self.learn(round);
        self.memory.observe(round);
        self.update_forecast();
    }

    pub(crate) fn choose(&self, rng: &mut impl Rng) -> WeaponChoice {
        let chance_of_random = (SOMETIMES_RANDOM_BELOW - self.recent_winnings)
            / (SOMETIMES_RANDOM_BELOW - ALWAYS_RANDOM_BELOW);
        if rng.random::<f32>() < chance_of_random {
            return WeaponChoice { weapon: Weapon::random(rng), reason: Some(Reason::AtRandom) };
        }
        let most_noise = OPENING_NOISE.get(self.memory.latest().len()).unwrap_or(&NOISE);
        let noise = Lean::new([rng.random(), rng.random(), rng.random()]) * *most_noise;
        let weapon = (self.vote_result.odds.payoffs() + noise).leader();
        WeaponChoice { weapon, reason: self.reason(weapon) }
    }

    fn update_forecast(&mut self) {
        self.clues = Clues::gather(&self.prior, &self.memory, &self.mirrors, &self.memory.recall());
        self.vote_result = self.vote.hold(&self.clues);
    }

    fn learn(&mut self, round: Round) {
        let played = Lean::only(round.player);
        self.recent_winnings =
            self.recent_winnings * WINNINGS_DECAY + self.vote_result.odds.winnings(played);
        self.mirrors.learn(&self.clues.reflection, Lean::only(round.computer));
        self.vote.learn(&self.clues, &self.vote_result, played);
    }
}
