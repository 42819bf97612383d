//! Mind Reader predicts the player's next weapon. `memory` counts, `clues` and `prior` read the
//! counts, `advisers` forecast from the clues, and `vote` settles between the advisers.

mod advisers;
mod clues;
mod explaining;
mod lean;
mod memory;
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
pub(crate) use self::prior::PeoplePrior;
use self::vote::{Vote, VoteResult};
use super::{Reason, WeaponChoice};
use crate::rps::rules::{Round, Weapon};

/// When a game is opened, this many of the latest rounds are counted, so that the wait has a limit.
const RECOUNTED: usize = 1000;
/// Of those, how many the advisers learn from again, which costs far more.
const RELEARNED: usize = 200;

/// The share of `MindReader::form` that is kept each round.
const FORM_KEPT: f32 = 0.97;
/// Below this form, Mind Reader starts to play some rounds at random.
const FORM_SHAKEN: f32 = -4.0;
/// At this form and below, it plays every round at random.
const FORM_LOST: f32 = -8.0;

/// Weapons whose expected winnings are this close are chosen between by luck.
const NOISE: f32 = 0.02;
/// The first rounds have more noise, so that no one opening always beats Mind Reader.
const OPENING_NOISE: [f32; 3] = [0.6, 0.4, 0.15];

pub(crate) struct MindReader {
    prior: PeoplePrior,
    memory: Memory,
    vote: Vote,
    clues: Clues,
    vote_result: VoteResult,
    /// What its best guesses would have won lately, whether or not it played them.
    form: f32,
}

impl MindReader {
    pub(super) fn new(earlier: &[Vec<Round>], rounds: &[Round]) -> Self {
        let mut reader = Self::with_prior(PeoplePrior::built_in());
        let mut to_come = earlier.iter().map(Vec::len).sum::<usize>() + rounds.len();
        for game in earlier.iter().map(Vec::as_slice).chain([rounds]) {
            reader.memory.start_game();
            for &round in game {
                if to_come <= RELEARNED {
                    reader.think();
                    reader.learn(round);
                }
                if to_come <= RECOUNTED {
                    reader.memory.observe(round);
                }
                to_come -= 1;
            }
        }
        reader.think();
        reader
    }

    pub(crate) fn with_prior(prior: PeoplePrior) -> Self {
        let memory = Memory::new();
        let vote = Vote::new();
        let clues = Clues::gather(&prior, &memory, &memory.recall());
        Self { vote_result: vote.hold(&clues), prior, memory, vote, clues, form: 0.0 }
    }

    pub(crate) fn observe(&mut self, round: Round) {
        self.learn(round);
        self.memory.observe(round);
        self.think();
    }

    pub(crate) fn choose(&self, rng: &mut impl Rng) -> WeaponChoice {
        let chance_of_random = (FORM_SHAKEN - self.form) / (FORM_SHAKEN - FORM_LOST);
        if rng.random::<f32>() < chance_of_random {
            return WeaponChoice { weapon: Weapon::random(rng), reason: Some(Reason::AtRandom) };
        }
        let most_noise = OPENING_NOISE.get(self.memory.latest().len()).unwrap_or(&NOISE);
        let noise = Lean::new([rng.random(), rng.random(), rng.random()]) * *most_noise;
        let weapon = (self.vote_result.odds.payoffs() + noise).leader();
        WeaponChoice { weapon, reason: self.reason(weapon) }
    }

    fn think(&mut self) {
        self.clues = Clues::gather(&self.prior, &self.memory, &self.memory.recall());
        self.vote_result = self.vote.hold(&self.clues);
    }

    fn learn(&mut self, round: Round) {
        let played = Lean::only(round.player);
        self.form = self.form * FORM_KEPT + self.vote_result.odds.winnings(played);
        self.vote.learn(&self.clues, &self.vote_result, played);
    }
}
