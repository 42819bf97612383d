//! Two ways to turn many clues into one forecast, both learned during play.
//!
//! Both try each clue three ways: as it is, and turned one or two weapons on. That is second-guessing:
//! a player who expects the computer to repeat Rock plays Paper, and one who expects to be
//! expected goes a step further.

use super::lean::Lean;

/// Weighs all the clues together, by logistic regression.
pub(super) struct Learner {
    stride: f32,
    kept: f32,
    /// For each clue, a weight for each way to turn it.
    weights: Vec<Lean>,
    odds: Lean,
}

impl Learner {
    pub(super) fn new(clues: usize, (stride, kept): (f32, f32)) -> Self {
        Self { stride, kept, weights: vec![Lean::NONE; clues], odds: Lean::NONE }
    }

    /// The odds of the player's next weapon, as a correction to the log-odds of `start`.
    pub(super) fn forecast(&mut self, start: Lean, clues: &[Lean]) -> Lean {
        let mut sum = start;
        for (clue, &weights) in clues.iter().zip(&self.weights) {
            sum = sum + clue.blended(weights);
        }
        self.odds = sum.softmax();
        self.odds
    }

    pub(super) fn learn(&mut self, clues: &[Lean], played: Lean) {
        let error = (played - self.odds) * self.stride;
        for (clue, weights) in clues.iter().zip(&mut self.weights) {
            *weights = *weights * self.kept + clue.agreement(error);
        }
    }
}

/// Follows the one clue that would have won the most lately.
pub(super) struct Selector {
    kept: f32,
    /// For each clue, the winnings of each way to turn it.
    records: Vec<Lean>,
}

impl Selector {
    pub(super) fn new(clues: usize, kept: f32) -> Self {
        Self { kept, records: vec![Lean::NONE; clues] }
    }

    pub(super) fn forecast(&self, clues: &[Lean]) -> Lean {
        let (mut best, mut forecast) = (0.0, Lean::NONE);
        for (clue, record) in clues.iter().zip(&self.records) {
            if record.highest() > best && *clue != Lean::NONE {
                (best, forecast) = (record.highest(), clue.blended(record.leaders()));
            }
        }
        forecast
    }

    pub(super) fn learn(&mut self, clues: &[Lean], played: Lean) {
        // Answering a forecast wins if it was right, and loses if it was one weapon on.
        let winnings = played - played.turned(1);
        for (clue, record) in clues.iter().zip(&mut self.records) {
            *record = *record * self.kept + clue.agreement(winnings);
        }
    }
}
