//! What people in general do next: a small neural network, trained on recorded games.
//!
//! It scores one candidate weapon at a time, from inputs measured against that weapon, so whatever
//! it has learned about Rock it knows about Paper and Scissors too.

use super::lean::Lean;
use super::memory::{LATELY, NextWeapons};
use crate::rps::rules::{Round, Weapon};

/// How many contexts, from the top of the list, the network is shown.
const CONTEXTS_SHOWN: usize = 18;
const ROUNDS_SHOWN: usize = 4;
/// Of these inputs, the one for the candidate's weapon is set.
const INPUTS_FOR_CANDIDATE: usize = 3;
/// Of these, the one is set that says how the candidate relates to the round's two weapons.
const INPUTS_A_ROUND: usize = 9;
/// The player's counts at each rate of forgetting have an input, and the computer's have one.
const INPUTS_A_CONTEXT: usize = 4;
pub(super) const INPUTS: usize =
    INPUTS_FOR_CANDIDATE + ROUNDS_SHOWN * INPUTS_A_ROUND + CONTEXTS_SHOWN * INPUTS_A_CONTEXT;
/// A lean is small, so it is scaled up by this to be an input.
const LEAN_SCALE: f32 = 2.0;
/// The number of hidden units.
pub(super) const UNITS: usize = 16;
/// A weight is stored as one signed byte, in steps of this size.
pub(super) const STEP: f32 = 1.0 / 32.0;

pub(super) type Inputs = [f32; INPUTS];
pub(super) type Units = [f32; UNITS];

/// The network's input for one candidate: which weapon it is, how it relates to the weapons of the
/// latest rounds, and how far memory points to it.
pub(super) fn inputs(candidate: Weapon, latest: &[Round], recalled: &[NextWeapons]) -> Inputs {
    let mut inputs = [0.0; INPUTS];
    inputs[candidate as usize] = 1.0;
    let (rounds, contexts) =
        inputs[INPUTS_FOR_CANDIDATE..].split_at_mut(ROUNDS_SHOWN * INPUTS_A_ROUND);
    for (inputs, round) in rounds.chunks_exact_mut(INPUTS_A_ROUND).zip(latest) {
        inputs[candidate.steps_from(round.player) * 3 + candidate.steps_from(round.computer)] = 1.0;
    }
    for (inputs, NextWeapons { player, computer }) in
        contexts.chunks_exact_mut(INPUTS_A_CONTEXT).zip(recalled)
    {
        for (input, lean) in inputs.iter_mut().zip(player) {
            *input = lean.of(candidate) * LEAN_SCALE;
        }
        // The last input says how far the candidate would beat what the computer has played lately.
        inputs[player.len()] = computer[LATELY].turned(1).of(candidate) * LEAN_SCALE;
    }
    inputs
}

#[derive(Clone)]
pub(crate) struct PeoplePrior {
    /// There is a row from each input to the hidden units, and a last row from those to the score.
    pub(super) weights: Vec<Units>,
}

impl PeoplePrior {
    /// The weights that `arena rps-train` wrote.
    pub(super) fn built_in() -> Self {
        Self::from_bytes(include_bytes!("prior.bin"))
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = vec![[0.0; UNITS]; INPUTS + 1];
        for (weight, byte) in weights.as_flattened_mut().iter_mut().zip(bytes) {
            *weight = f32::from(byte.cast_signed()) * STEP;
        }
        Self { weights }
    }

    /// The log-odds of the player's next weapon.
    pub(super) fn forecast(&self, latest: &[Round], recalled: &[NextWeapons]) -> Lean {
        let score = |weapon| self.score(&self.hidden(&inputs(weapon, latest, recalled)));
        Lean::new(Weapon::ALL.map(score))
    }

    pub(super) fn hidden(&self, inputs: &Inputs) -> Units {
        let mut units = [0.0; UNITS];
        for (&input, weights) in inputs.iter().zip(&self.weights) {
            if input != 0.0 {
                add_scaled(&mut units, weights, input);
            }
        }
        units.map(|unit| unit.max(0.0))
    }

    pub(super) fn score(&self, hidden: &Units) -> f32 {
        hidden.iter().zip(&self.weights[INPUTS]).map(|(unit, weight)| unit * weight).sum()
    }
}

pub(super) fn add_scaled(sums: &mut Units, terms: &Units, factor: f32) {
    for unit in 0..UNITS {
        sums[unit] += terms[unit] * factor;
    }
}
