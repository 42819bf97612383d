//! Ways to turn many clues into one forecast, all learned during play.
//!
//! Each tries every clue three ways: as it is, and turned one or two weapons on. That is
//! second-guessing: a player who expects the computer to repeat Rock plays Paper, and one who
//! expects to be expected goes a step further.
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

/// This many advisers, at the head of the panel, start from what people in general do.
pub(super) const KNOW_PEOPLE: usize = 2;

pub(super) fn panel() -> Vec<Box<dyn Adviser>> {
    vec![
        Box::new(People),
        Box::new(Adapter::default()),
        Box::new(Sceptic {
            kind: ClueKind::Leans,
            learning_rate: 0.7,
            luck: 1.3,
            ..Sceptic::default()
        }),
        Box::new(Sceptic {
            kind: ClueKind::Hunches,
            learning_rate: 0.6,
            luck: 1.5,
            ..Sceptic::default()
        }),
        Box::new(Theorist::default()),
        Box::new(Follower { kept: 0.998, impatience: 0.06, ..Follower::default() }),
        Box::new(Follower { kept: 0.97, impatience: 0.15, ..Follower::default() }),
        Box::new(Follower { kept: 0.85, impatience: 0.375, ..Follower::default() }),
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

/// Says what people in general would do, and never changes its mind.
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
    /// The share of a weight that is kept each round.
    const KEPT: f32 = 0.997;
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
            *weights = *weights * Self::KEPT + clue.agreement(error);
        }
    }
}

/// Logistic regression that gives a clue no weight until it has done better than luck, so that
/// hundreds of useless clues do not drown a few good ones. This is regularised dual averaging.
#[derive(Default)]
struct Sceptic {
    kind: ClueKind,
    learning_rate: f32,
    /// What luck would explain, in standard deviations.
    luck: f32,
    slopes: Vec<Slopes>,
    weights: Vec<Lean>,
}

/// The slopes of one clue so far. A slope says how its weights should have changed in a round.
#[derive(Clone)]
struct Slopes {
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
        self.slopes.resize(clues.len(), Slopes { sum: Lean::NONE, sum_of_squares: 1.0 });
        self.weights.resize(clues.len(), Lean::NONE);
        for (index, clue) in clues.iter().enumerate() {
            let slope = clue.agreement(error);
            let slopes = &mut self.slopes[index];
            slopes.sum = slopes.sum + slope;
            slopes.sum_of_squares += slope.dot(slope);
            let size = slopes.sum.dot(slopes.sum).sqrt();
            let beyond_luck = size / slopes.sum_of_squares.sqrt() - self.luck;
            self.weights[index] = if beyond_luck > 0.0 {
                slopes.sum * (self.learning_rate * beyond_luck / size)
            } else {
                Lean::NONE
            };
        }
    }
}

/// Supposes that one lean is the whole truth, and finds out which by Bayes' rule.
#[derive(Default)]
struct Theorist {
    beliefs: Vec<Lean>,
}

impl Theorist {
    /// The chance in each round that the player takes up another way of playing.
    const CHANGE: f32 = 0.001;
}

impl Adviser for Theorist {
    fn forecast(&self, clues: &Clues) -> Lean {
        weigh(clues.of(ClueKind::Leans), &self.beliefs)
    }

    fn learn(&mut self, clues: &Clues, _: Lean, played: Lean) {
        let clues = clues.of(ClueKind::Leans);
        let open_mind = Lean::all(1.0 / (3 * clues.len()) as f32);
        self.beliefs.resize(clues.len(), open_mind);
        let mut total = 0.0;
        for (clue, beliefs) in clues.iter().zip(&mut self.beliefs) {
            let likelihoods = clue.agreement(played) + Lean::all(1.0 / 3.0);
            *beliefs = beliefs.times(likelihoods.positive());
            total += beliefs.total();
        }
        let kept = (1.0 - Self::CHANGE) / total;
        for beliefs in &mut self.beliefs {
            *beliefs = *beliefs * kept + open_mind * Self::CHANGE;
        }
    }
}

/// Follows the few hunches that would have won the most lately.
struct Follower {
    /// The share of the recent wins that is kept each round.
    kept: f32,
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
            kept: 1.0,
            impatience: 0.0,
            recent_wins: Vec::new(),
            trust: Vec::new(),
            total_trust: 1.0,
        }
    }
}

impl Follower {
    /// A hunch points all the way to one weapon. It is scaled by this, or it would drown real odds.
    const VOLUME: f32 = 0.4;
}

impl Adviser for Follower {
    fn forecast(&self, clues: &Clues) -> Lean {
        weigh(clues.of(ClueKind::Hunches), &self.trust) * (Self::VOLUME / self.total_trust)
    }

    fn learn(&mut self, clues: &Clues, _: Lean, played: Lean) {
        let hunches = clues.of(ClueKind::Hunches);
        self.recent_wins.resize(hunches.len(), Lean::NONE);
        self.trust.resize(hunches.len(), Lean::NONE);
        // Answering a hunch wins if it was right, and loses if it was one weapon on.
        let winnings = played - played.turned(1);
        let mut best = 0.0;
        for (hunch, wins) in hunches.iter().zip(&mut self.recent_wins) {
            *wins = *wins * self.kept + hunch.agreement(winnings);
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
