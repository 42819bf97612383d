//! What people in general do next: a small neural network, trained on recorded games.
//!
//! It scores one candidate weapon at a time, from signs measured against that weapon, so whatever
//! it has learned about Rock it knows about Paper and Scissors too.

use super::lean::Lean;
use super::memory::Sequels;
use crate::rps::rules::{Round, Weapon};

/// How many contexts, from the top of the list, the network is shown.
const VIEWS_SHOWN: usize = 18;
const ROUNDS_SHOWN: usize = 4;
pub(super) const SIGNS: usize = 3 + ROUNDS_SHOWN * 9 + VIEWS_SHOWN * 4;
pub(super) const UNITS: usize = 16;
/// A weight is stored as one signed byte, in steps of this size.
pub(super) const STEP: f32 = 1.0 / 32.0;

pub(super) type Signs = [f32; SIGNS];
pub(super) type Units = [f32; UNITS];

/// The network's input for one candidate: which weapon it is, how it stands to the weapons of the
/// latest rounds, and how far memory points to it.
pub(super) fn signs(candidate: Weapon, latest: &[Round], recalled: &[Sequels]) -> Signs {
    let mut signs = [0.0; SIGNS];
    signs[candidate as usize] = 1.0;
    let (rounds, contexts) = signs[3..].split_at_mut(ROUNDS_SHOWN * 9);
    for (signs, round) in rounds.chunks_exact_mut(9).zip(latest) {
        signs[candidate.steps_from(round.player) * 3 + candidate.steps_from(round.computer)] = 1.0;
    }
    for (signs, Sequels { player, computer }) in contexts.chunks_exact_mut(4).zip(recalled) {
        for (sign, lean) in signs.iter_mut().zip(player) {
            *sign = lean.of(candidate) * 2.0;
        }
        signs[3] = computer[1].turned(1).of(candidate) * 2.0;
    }
    signs
}

#[derive(Clone)]
pub(crate) struct PeoplePrior {
    /// From each sign to the hidden units, and last from those to the score.
    pub(super) weights: Vec<Units>,
}

impl PeoplePrior {
    /// The weights that `arena rps-train` wrote.
    pub(super) fn built_in() -> Self {
        Self::from_bytes(include_bytes!("prior.bin"))
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = vec![[0.0; UNITS]; SIGNS + 1];
        for (weight, byte) in weights.as_flattened_mut().iter_mut().zip(bytes) {
            *weight = f32::from(byte.cast_signed()) * STEP;
        }
        Self { weights }
    }

    /// The log-odds of the player's next weapon.
    pub(super) fn forecast(&self, latest: &[Round], recalled: &[Sequels]) -> Lean {
        Lean(Weapon::ALL.map(|weapon| self.score(&self.hidden(&signs(weapon, latest, recalled)))))
    }

    pub(super) fn hidden(&self, signs: &Signs) -> Units {
        let mut units = [0.0; UNITS];
        for (&sign, weights) in signs.iter().zip(&self.weights) {
            if sign != 0.0 {
                add_scaled(&mut units, weights, sign);
            }
        }
        units.map(|unit| unit.max(0.0))
    }

    pub(super) fn score(&self, hidden: &Units) -> f32 {
        hidden.iter().zip(&self.weights[SIGNS]).map(|(unit, weight)| unit * weight).sum()
    }
}

pub(super) fn add_scaled(sums: &mut Units, terms: &Units, factor: f32) {
    for unit in 0..UNITS {
        sums[unit] += terms[unit] * factor;
    }
}
