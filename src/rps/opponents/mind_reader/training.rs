//! Fits the prior to recorded games. Only the arena does this; the web app embeds the result,
//! `prior.bin`.

use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use super::lean::Lean;
use super::memory::Memory;
use super::prior::{INPUTS, Inputs, PeoplePrior, STEP, UNITS, Units, add_scaled, inputs};
use crate::rps::rules::{Round, Weapon};

// These numbers were chosen with `arena rps-cross-validate`.
const PASSES: usize = 8;
const BATCH: usize = 128;
const FIRST_LEARNING_RATE: f32 = 0.01;
/// Pulls every weight toward zero, so that the quirks of a few people are not learned.
const WEIGHT_DECAY: f32 = 0.05;
/// The weights start at random, no further from zero than this.
const FIRST_SPREAD: f32 = 0.15;

/// One recorded round: the inputs for each candidate, and the weapon that came.
struct Example {
    inputs: [Inputs; 3],
    played: Weapon,
}

fn examples(games: &[Vec<Round>]) -> Vec<Example> {
    let mut examples = Vec::new();
    for game in games {
        let mut memory = Memory::new();
        for &round in game {
            let recalled = memory.recall();
            let inputs = Weapon::ALL.map(|weapon| inputs(weapon, memory.latest(), &recalled));
            examples.push(Example { inputs, played: round.player });
            memory.observe(round);
        }
    }
    examples
}

impl PeoplePrior {
    /// The weights come back rounded to bytes, so that what is measured is what would ship.
    pub(crate) fn train(games: &[Vec<Round>], rng: &mut impl Rng) -> Self {
        let examples = examples(games);
        let mut order: Vec<&Example> = examples.iter().collect();
        let mut prior = Self::from_bytes(&[]);
        prior
            .weights
            .as_flattened_mut()
            .fill_with(|| rng.random_range(-FIRST_SPREAD..FIRST_SPREAD));
        let mut optimiser = Adam::new();
        let batches = PASSES * order.len().div_ceil(BATCH);
        for _ in 0..PASSES {
            order.shuffle(rng);
            for batch in order.chunks(BATCH) {
                let mut gradients = vec![[0.0; UNITS]; INPUTS + 1];
                for example in batch {
                    prior.add_gradients(example, &mut gradients);
                }
                let rate = FIRST_LEARNING_RATE * (1.0 - optimiser.steps as f32 / batches as f32);
                optimiser.step(prior.weights.as_flattened_mut(), gradients.as_flattened(), rate);
            }
        }
        Self::from_bytes(&prior.to_bytes())
    }

    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let byte = |weight: &f32| ((weight / STEP).round() as i8).cast_unsigned();
        self.weights.as_flattened().iter().map(byte).collect()
    }

    /// Back-propagation: how each weight would raise the log-likelihood of the weapon played.
    fn add_gradients(&self, example: &Example, gradients: &mut [Units]) {
        let hidden = example.inputs.each_ref().map(|inputs| self.hidden(inputs));
        let odds = Lean::new(hidden.each_ref().map(|units| self.score(units))).softmax();
        let errors = Lean::only(example.played) - odds;
        for ((inputs, hidden), error) in example.inputs.iter().zip(&hidden).zip(errors.to_array()) {
            add_scaled(&mut gradients[INPUTS], hidden, error);
            let pull = |unit| if hidden[unit] > 0.0 { self.weights[INPUTS][unit] } else { 0.0 };
            let pulls = std::array::from_fn(pull);
            for (gradients, input) in gradients.iter_mut().zip(inputs) {
                add_scaled(gradients, &pulls, input * error);
            }
        }
    }
}

/// Gradient ascent in which each weight's step is its mean gradient divided by that gradient's root
/// mean square.
struct Adam {
    steps: i32,
    /// There is one of these for each weight.
    means: Vec<RunningMeans>,
}

#[derive(Clone, Default)]
struct RunningMeans {
    gradient: f32,
    square: f32,
}

impl Adam {
    /// How far each running mean moves toward the latest value in one step.
    const GRADIENT_UPDATE: f32 = 0.1;
    const SQUARE_UPDATE: f32 = 0.01;
    /// This keeps a step finite where there has been no gradient.
    const EPSILON: f32 = 1e-8;

    fn new() -> Self {
        Self { steps: 0, means: vec![RunningMeans::default(); (INPUTS + 1) * UNITS] }
    }

    fn step(&mut self, weights: &mut [f32], gradients: &[f32], learning_rate: f32) {
        self.steps += 1;
        // Bias correction: the mean square starts at zero, so early on it is too small by this
        // factor.
        let bias_correction = 1.0 - (1.0 - Self::SQUARE_UPDATE).powi(self.steps);
        for ((weight, gradient), mean) in weights.iter_mut().zip(gradients).zip(&mut self.means) {
            mean.gradient += Self::GRADIENT_UPDATE * (gradient - mean.gradient);
            mean.square += Self::SQUARE_UPDATE * (gradient * gradient - mean.square);
            let usual_size = (mean.square / bias_correction + Self::EPSILON).sqrt();
            *weight += learning_rate * (mean.gradient / usual_size - WEIGHT_DECAY * *weight);
        }
    }
}
