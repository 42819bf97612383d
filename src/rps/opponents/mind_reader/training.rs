//! Fits the prior to recorded games. Only the arena does this; the page gets the result.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::lean::Lean;
use super::memory::Memory;
use super::prior::{PeoplePrior, SIGNS, STEP, Signs, UNITS, Units, add_scaled, signs};
use crate::rps::rules::{Round, Weapon};

// Chosen with `arena rps-cross-validate`.
const PASSES: usize = 8;
const BATCH: usize = 128;
const FIRST_STRIDE: f32 = 0.01;
/// Pulls every weight toward zero, so that the quirks of a few people are not learned.
const SHRINKAGE: f32 = 0.05;

/// One recorded round: the signs for each candidate, and the weapon that came.
struct Example {
    signs: [Signs; 3],
    played: Weapon,
}

fn examples(games: &[Vec<Round>]) -> Vec<Example> {
    let mut examples = Vec::new();
    for game in games {
        let mut memory = Memory::new();
        for &round in game {
            let recalled = memory.recall();
            let signs = Weapon::ALL.map(|weapon| signs(weapon, memory.latest(), &recalled));
            examples.push(Example { signs, played: round.player });
            memory.observe(round);
        }
    }
    examples
}

impl PeoplePrior {
    /// Already rounded to bytes, so that what is measured is what would ship.
    pub(crate) fn train(games: &[Vec<Round>], rng: &mut impl Rng) -> Self {
        let examples = examples(games);
        let mut order: Vec<&Example> = examples.iter().collect();
        let mut prior = Self::from_bytes(&[]);
        prior.weights.as_flattened_mut().fill_with(|| rng.random_range(-0.15..0.15));
        let mut optimiser = Adam::new();
        let batches = PASSES * order.len().div_ceil(BATCH);
        for _ in 0..PASSES {
            order.shuffle(rng);
            for batch in order.chunks(BATCH) {
                let mut slopes = vec![[0.0; UNITS]; SIGNS + 1];
                batch.iter().for_each(|example| prior.add_slopes(example, &mut slopes));
                let stride = FIRST_STRIDE * (1.0 - optimiser.steps as f32 / batches as f32);
                optimiser.step(prior.weights.as_flattened_mut(), slopes.as_flattened(), stride);
            }
        }
        Self::from_bytes(&prior.to_bytes())
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: &f32| ((weight / STEP).round() as i8).cast_unsigned();
        self.weights.as_flattened().iter().map(byte).collect()
    }

    /// Back-propagation: how each weight would raise the log-likelihood of the weapon played.
    fn add_slopes(&self, example: &Example, slopes: &mut [Units]) {
        let hidden = example.signs.each_ref().map(|signs| self.hidden(signs));
        let odds = Lean(hidden.each_ref().map(|units| self.score(units))).softmax();
        let errors = Lean::only(example.played) - odds;
        for ((signs, hidden), error) in example.signs.iter().zip(&hidden).zip(errors.0) {
            add_scaled(&mut slopes[SIGNS], hidden, error);
            let pull = |unit| if hidden[unit] > 0.0 { self.weights[SIGNS][unit] } else { 0.0 };
            let pulls = std::array::from_fn(pull);
            for (slopes, sign) in slopes.iter_mut().zip(signs) {
                add_scaled(slopes, &pulls, sign * error);
            }
        }
    }
}

/// Gradient ascent in which each weight's step is its recent slope over that slope's usual size.
struct Adam {
    steps: i32,
    /// For each weight, the running means of its slope and of that slope's square.
    moments: Vec<(f32, f32)>,
}

impl Adam {
    fn new() -> Self {
        Self { steps: 0, moments: vec![(0.0, 0.0); (SIGNS + 1) * UNITS] }
    }

    fn step(&mut self, weights: &mut [f32], slopes: &[f32], stride: f32) {
        self.steps += 1;
        let warmed = 1.0 - 0.99_f32.powi(self.steps);
        for ((weight, slope), (mean, square)) in
            weights.iter_mut().zip(slopes).zip(&mut self.moments)
        {
            *mean += 0.1 * (slope - *mean);
            *square += 0.01 * (slope * slope - *square);
            *weight += stride * (*mean / (*square / warmed + 1e-8).sqrt() - SHRINKAGE * *weight);
        }
    }
}
