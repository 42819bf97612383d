//! Ways to turn many clues into one forecast, all learned during play.
//!
//! Each tries every clue three ways: as it is, and rotated by one or two weapons (`Lean::turned`).
//! That catches second-guessing: a player who expects the computer to repeat Rock plays Paper, and
//! a player who expects the computer to foresee that goes one step further.
//!
//! The numbers here were tuned with `bench/rps bots` and `arena rps-cross-validate`.

use super::clues::{ClueKind, Clues};
use super::lean::Lean;

pub(super) trait Adviser {
    /// The odds of the player's next weapon. Only their differences matter.
    fn forecast(&self, clues: &Clues) -> Lean;

    /// Learns from a round. `forecast` is what this adviser made of the same clues.
    fn learn(&mut self, clues: &Clues, forecast: Lean, played: Lean);
}

/// The first this many advisers in `panel` start from the prior for people in general.
pub(super) const KNOW_PEOPLE: usize = 2;

pub(super) fn panel() -> Vec<Box<dyn Adviser>> {
    vec![
        Box::new(People),
        Box::new(Adapter::default()),
        Box::new(Sceptic {
            kind: ClueKind::Leans,
            learning_rate: 0.7,
            threshold: 1.3,
            ..Sceptic::default()
        }),
        Box::new(Sceptic {
            kind: ClueKind::Hunches,
            learning_rate: 0.6,
            threshold: 1.5,
            ..Sceptic::default()
        }),
        Box::new(Theorist::default()),
        Box::new(Follower { decay: 0.998, impatience: 0.06, ..Follower::default() }),
        Box::new(Follower { decay: 0.97, impatience: 0.15, ..Follower::default() }),
        Box::new(Follower { decay: 0.85, impatience: 0.375, ..Follower::default() }),
    ]
}

/// The sum of the clues, given a weight for each way to turn each one.
fn weigh(clues: &[Lean], weights: &[Lean]) -> Lean {
    let mut sum = Lean::NONE;
    for clue in 0..clues.len().min(weights.len()) {
        sum = sum + clues[clue].blended(weights[clue]);
    }
    sum
}

/// Always gives the prior's forecast, and learns nothing.
struct People;

impl Adviser for People {
    fn forecast(&self, clues: &Clues) -> Lean {
        clues.people.softmax()
    }

    fn learn(&mut self, _: &Clues, _: Lean, _: Lean) {}
}

/// Learns how this player differs from people in general, by logistic regression.
#[derive(Default)]
struct Adapter {
    weights: Vec<Lean>,
}

impl Adapter {
    const LEARNING_RATE: f32 = 0.006;
    /// The decay factor of each weight per round.
    const DECAY: f32 = 0.997;
}

impl Adviser for Adapter {
    fn forecast(&self, clues: &Clues) -> Lean {
        (clues.people + weigh(clues.of(ClueKind::Leans), &self.weights)).softmax()
    }

    fn learn(&mut self, clues: &Clues, forecast: Lean, played: Lean) {
        let clues = clues.of(ClueKind::Leans);
        let error = (played - forecast) * Self::LEARNING_RATE;
        self.weights.resize(clues.len(), Lean::NONE);
        for (clue, weights) in clues.iter().zip(&mut self.weights) {
            *weights = *weights * Self::DECAY + clue.agreement(error);
        }
    }
}

/// Logistic regression that gives a clue no weight until it has done better than luck, so that
/// hundreds of useless clues do not outweigh a few good ones. This is regularised dual averaging.
#[derive(Default)]
struct Sceptic {
    kind: ClueKind,
    learning_rate: f32,
    /// A clue gets no weight until its summed gradient exceeds this many standard deviations.
    threshold: f32,
    gradients: Vec<Gradients>,
    weights: Vec<Lean>,
}

/// The accumulated gradients of one clue's weights.
#[derive(Clone)]
struct Gradients {
    sum: Lean,
    sum_of_squares: f32,
}

impl Adviser for Sceptic {
    fn forecast(&self, clues: &Clues) -> Lean {
        weigh(clues.of(self.kind), &self.weights).softmax()
    }

    fn learn(&mut self, clues: &Clues, forecast: Lean, played: Lean) {
        let clues = clues.of(self.kind);
        let error = played - forecast;
        self.gradients.resize(clues.len(), Gradients { sum: Lean::NONE, sum_of_squares: 1.0 });
        self.weights.resize(clues.len(), Lean::NONE);
        for (index, clue) in clues.iter().enumerate() {
            let gradient = clue.agreement(error);
            let gradients = &mut self.gradients[index];
            gradients.sum = gradients.sum + gradient;
            gradients.sum_of_squares += gradient.dot(gradient);
            let size = gradients.sum.dot(gradients.sum).sqrt();
            let beyond_luck = size / gradients.sum_of_squares.sqrt() - self.threshold;
            self.weights[index] = if beyond_luck > 0.0 {
                gradients.sum * (self.learning_rate * beyond_luck / size)
            } else {
                Lean::NONE
            };
        }
    }
}

/// Assumes that exactly one lean predicts the player, and finds which by Bayes' rule.
#[derive(Default)]
struct Theorist {
    beliefs: Vec<Lean>,
}

impl Theorist {
    /// The chance in each round that the player takes up another way of playing.
    const CHANGE_CHANCE: f32 = 0.001;
}

impl Adviser for Theorist {
    fn forecast(&self, clues: &Clues) -> Lean {
        weigh(clues.of(ClueKind::Leans), &self.beliefs)
    }

    fn learn(&mut self, clues: &Clues, _: Lean, played: Lean) {
        let clues = clues.of(ClueKind::Leans);
        let uniform = Lean::all(1.0 / (3 * clues.len()) as f32);
        self.beliefs.resize(clues.len(), uniform);
        let mut total = 0.0;
        for (clue, beliefs) in clues.iter().zip(&mut self.beliefs) {
            let likelihoods = clue.agreement(played) + Lean::all(1.0 / 3.0);
            *beliefs = beliefs.times(likelihoods.positive());
            total += beliefs.total();
        }
        let kept = (1.0 - Self::CHANGE_CHANCE) / total;
        for beliefs in &mut self.beliefs {
            *beliefs = *beliefs * kept + uniform * Self::CHANGE_CHANCE;
        }
    }
}

/// Follows the few hunches that would have won the most lately.
struct Follower {
    /// The decay factor of `recent_wins` per round.
    decay: f32,
    /// How much trust a hunch loses for each win that it is behind the best.
    impatience: f32,
    /// For each hunch, what following it would have won lately.
    recent_wins: Vec<Lean>,
    trust: Vec<Lean>,
    total_trust: f32,
}

impl Default for Follower {
    fn default() -> Self {
        Self {
            decay: 1.0,
            impatience: 0.0,
            recent_wins: Vec::new(),
            trust: Vec::new(),
            total_trust: 1.0,
        }
    }
}

impl Follower {
    /// Scales the forecast down. A hunch is all or nothing, and would otherwise outweigh the other
    /// advisers' probabilities.
    const SCALE: f32 = 0.4;
}

impl Adviser for Follower {
    fn forecast(&self, clues: &Clues) -> Lean {
        weigh(clues.of(ClueKind::Hunches), &self.trust) * (Self::SCALE / self.total_trust)
    }

    fn learn(&mut self, clues: &Clues, _: Lean, played: Lean) {
        let hunches = clues.of(ClueKind::Hunches);
        self.recent_wins.resize(hunches.len(), Lean::NONE);
        self.trust.resize(hunches.len(), Lean::NONE);
        // Playing against a hunch wins if the hunch was right, and loses if it was off by one
        // rotation.
        let winnings = played - played.turned(1);
        let mut best = 0.0;
        for (hunch, wins) in hunches.iter().zip(&mut self.recent_wins) {
            *wins = *wins * self.decay + hunch.agreement(winnings);
            if wins.highest() > best {
                best = wins.highest();
            }
        }
        self.total_trust = 0.0;
        for (&wins, trust) in self.recent_wins.iter().zip(&mut self.trust) {
            let behind = Lean::all(best) - wins;
            let near = (Lean::all(1.0) - behind * self.impatience).positive();
            // A fourth power falls away much as an exponential does, and costs far less.
            *trust = near.times(near).times(near.times(near));
            self.total_trust += trust.total();
        }
    }
}
