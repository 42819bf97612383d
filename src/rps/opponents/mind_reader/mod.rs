//! Mind Reader predicts the player's next weapon. `docs/opponents.md` tells how the parts fit.

mod advisers;
mod lean;
mod memory;
mod prior;
#[cfg(not(target_arch = "wasm32"))]
mod training;
mod vote;

use rand::{Rng, RngExt};

use self::advisers::{Learner, Selector};
use self::lean::Lean;
use self::memory::Memory;
pub(crate) use self::prior::Prior;
use self::vote::Vote;
use super::Choice;
use crate::rps::{Round, Weapon};

/// How many of the latest rounds are replayed when a game is opened.
const REPLAYED: usize = 400;
const ADAPTER: (f32, f32) = (0.01, 0.995);
const LEARNERS: &[(f32, f32)] = &[(0.03, 0.999), (0.1, 0.98)];
const HARD: &[(f32, f32)] = &[(0.01, 0.999)];
const SELECTORS: &[f32] = &[0.998, 0.97, 0.85];
const FORM_KEPT: f32 = 0.97;
const FORM_LOST: f32 = 8.0;
const FORM_SAFE: f32 = 2.0;
const NOISE: f32 = 0.03;

pub(crate) struct MindReader {
    prior: Prior,
    memory: Memory,
    clues: Vec<Lean>,
    hunches: Vec<Lean>,
    adapter: Learner,
    learners: Vec<Learner>,
    hard: Vec<Learner>,
    selectors: Vec<Selector>,
    vote: Vote,
    support: Lean,
    form: f32,
}

impl MindReader {
    pub(super) fn new(earlier: &[Vec<Round>], rounds: &[Round]) -> Self {
        let mut reader = Self::with_prior(Prior::built_in());
        let all = earlier.iter().map(Vec::len).sum::<usize>() + rounds.len();
        let mut to_skip = all.saturating_sub(REPLAYED);
        for game in earlier.iter().map(Vec::as_slice).chain([rounds]) {
            let skipped = to_skip.min(game.len());
            to_skip -= skipped;
            reader.memory.start_game();
            reader.think();
            game[skipped..].iter().for_each(|&round| reader.observe(round));
        }
        reader
    }

    pub(crate) fn with_prior(prior: Prior) -> Self {
        let mut reader = Self {
            prior,
            memory: Memory::new(),
            clues: Vec::new(),
            hunches: Vec::new(),
            adapter: Learner::new(Memory::CLUES + 20, ADAPTER),
            learners: LEARNERS.iter().map(|&pace| Learner::new(Memory::CLUES + 20, pace)).collect(),
            hard: HARD.iter().map(|&pace| Learner::new(Memory::CLUES + 20, pace)).collect(),
            selectors: SELECTORS
                .iter()
                .map(|&kept| Selector::new(Memory::CLUES + 20, kept))
                .collect(),
            vote: Vote::new(2 + LEARNERS.len() + HARD.len() + SELECTORS.len(), 2),
            support: Lean::NONE,
            form: 0.0,
        };
        reader.think();
        reader
    }

    pub(crate) fn observe(&mut self, round: Round) {
        let played = Lean::only(round.player);
        self.form = self.form * FORM_KEPT + self.support.leaders().dot(played.payoffs());
        self.vote.learn(played);
        self.adapter.learn(&self.clues, played);
        self.learners.iter_mut().for_each(|learner| learner.learn(&self.clues, played));
        self.hard.iter_mut().for_each(|learner| learner.learn(&self.hunches, played));
        self.selectors.iter_mut().for_each(|selector| selector.learn(&self.hunches, played));
        self.memory.observe(round);
        self.think();
    }

    fn think(&mut self) {
        let recalled = self.memory.recall();
        self.clues.clear();
        for sequels in &recalled {
            self.clues.extend(sequels.player);
            self.clues.extend(sequels.computer);
        }
        for round in self.memory.latest().iter().take(3) {
            self.clues.push(Lean::only(round.player).centred());
            self.clues.push(Lean::only(round.computer).centred());
        }
        self.hunches.clear();
        self.hunches.extend(self.clues.iter().map(|clue| clue.leaders().centred()));
        let prior = self.prior.forecast(self.memory.latest(), &recalled);
        let mut forecasts = vec![prior.softmax(), self.adapter.forecast(prior, &self.clues)];
        forecasts.extend(
            self.learners.iter_mut().map(|learner| learner.forecast(Lean::NONE, &self.clues)),
        );
        forecasts.extend(
            self.hard.iter_mut().map(|learner| learner.forecast(Lean::NONE, &self.hunches)),
        );
        forecasts
            .extend(self.selectors.iter().map(|selector| selector.forecast(&self.hunches) * 0.3));
        self.support = self.vote.hold(&forecasts);
    }

    pub(crate) fn choose(&self, rng: &mut impl Rng) -> Choice {
        let doubt = (-self.form - FORM_SAFE) / (FORM_LOST - FORM_SAFE);
        if rng.random::<f32>() < doubt {
            return Choice { weapon: Weapon::random(rng), reason: None };
        }
        let shaken = Lean(self.support.0.map(|support| support + NOISE * rng.random::<f32>()));
        let leads = |&weapon: &Weapon| shaken.0[weapon as usize] == shaken.highest();
        let weapon = Weapon::ALL.into_iter().find(leads).unwrap_or(Weapon::Rock);
        Choice { weapon, reason: None }
    }
}
