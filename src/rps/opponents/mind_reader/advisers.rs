//! Ways to turn many clues into one forecast, all learned during play.
//!
//! Each tries every clue three ways: as it is, and turned one or two weapons on. That is
//! second-guessing: a player who expects the computer to repeat Rock plays Paper, and one who
//! expects to be expected goes a step further.
//!
//! The numbers here were tuned with `bench/rps bots` and `arena rps-cross-validate`.

use super::clues::{Clues, Kind};
use super::lean::Lean;

pub(super) trait Adviser {
    /// The odds of the player's next weapon. Only their differences matter.
    fn forecast(&self, clues: &Clues) -> Lean;

    /// `forecast` is what it made of these clues.
    fn learn(&mut self, clues: &Clues, forecast: Lean, played: Lean);
}

/// How many at the head of the panel start from what people do.
pub(super) const KNOW_PEOPLE: usize = 2;

pub(super) fn panel() -> Vec<Box<dyn Adviser>> {
    vec![
        Box::new(People),
        Box::new(Adapter::default()),
        Box::new(Sceptic::new(Kind::Leans, 0.7, 1.3)),
        Box::new(Sceptic::new(Kind::Hunches, 0.6, 1.5)),
        Box::new(Theorist::default()),
        Box::new(Follower::new(0.998, 0.06)),
        Box::new(Follower::new(0.97, 0.15)),
        Box::new(Follower::new(0.85, 0.375)),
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
    const STRIDE: f32 = 0.006;
    const KEPT: f32 = 0.997;
}

impl Adviser for Adapter {
    fn forecast(&self, clues: &Clues) -> Lean {
        (clues.people + weigh(clues.of(Kind::Leans), &self.weights)).softmax()
    }

    fn learn(&mut self, clues: &Clues, forecast: Lean, played: Lean) {
        let (clues, error) = (clues.of(Kind::Leans), (played - forecast) * Self::STRIDE);
        self.weights.resize(clues.len(), Lean::NONE);
        for (clue, weights) in clues.iter().zip(&mut self.weights) {
            *weights = *weights * Self::KEPT + clue.agreement(error);
        }
    }
}

/// Logistic regression that gives a clue no weight until it has done better than luck, so that
/// hundreds of useless clues do not drown a few good ones. This is regularised dual averaging.
struct Sceptic {
    kind: Kind,
    stride: f32,
    /// What luck would explain, in standard deviations.
    luck: f32,
    /// For each clue, the sum of its slopes and the sum of their squares.
    slopes: Vec<(Lean, f32)>,
    weights: Vec<Lean>,
}

impl Sceptic {
    fn new(kind: Kind, stride: f32, luck: f32) -> Self {
        Self { kind, stride, luck, slopes: Vec::new(), weights: Vec::new() }
    }
}

impl Adviser for Sceptic {
    fn forecast(&self, clues: &Clues) -> Lean {
        weigh(clues.of(self.kind), &self.weights).softmax()
    }

    fn learn(&mut self, clues: &Clues, forecast: Lean, played: Lean) {
        let (clues, error) = (clues.of(self.kind), played - forecast);
        self.slopes.resize(clues.len(), (Lean::NONE, 1.0));
        self.weights.resize(clues.len(), Lean::NONE);
        for (index, clue) in clues.iter().enumerate() {
            let (slope, (sum, squares)) = (clue.agreement(error), &mut self.slopes[index]);
            (*sum, *squares) = (*sum + slope, *squares + slope.dot(slope));
            let size = sum.dot(*sum).sqrt();
            let surplus = size / squares.sqrt() - self.luck;
            self.weights[index] =
                if surplus > 0.0 { *sum * (self.stride * surplus / size) } else { Lean::NONE };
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
        weigh(clues.of(Kind::Leans), &self.beliefs)
    }

    fn learn(&mut self, clues: &Clues, _: Lean, played: Lean) {
        let clues = clues.of(Kind::Leans);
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
    /// The share of a record that is kept each round.
    kept: f32,
    /// How much trust a hunch loses for each win that it is behind the best.
    impatience: f32,
    records: Vec<Lean>,
    trust: Vec<Lean>,
    total_trust: f32,
}

impl Follower {
    /// A hunch points all the way to one weapon, so it would shout down real odds.
    const VOICE: f32 = 0.4;

    fn new(kept: f32, impatience: f32) -> Self {
        Self { kept, impatience, records: Vec::new(), trust: Vec::new(), total_trust: 1.0 }
    }
}

impl Adviser for Follower {
    fn forecast(&self, clues: &Clues) -> Lean {
        weigh(clues.of(Kind::Hunches), &self.trust) * (Self::VOICE / self.total_trust)
    }

    fn learn(&mut self, clues: &Clues, _: Lean, played: Lean) {
        let hunches = clues.of(Kind::Hunches);
        self.records.resize(hunches.len(), Lean::NONE);
        self.trust.resize(hunches.len(), Lean::NONE);
        // Answering a hunch wins if it was right, and loses if it was one weapon on.
        let (winnings, mut best) = (played - played.turned(1), 0.0);
        for (hunch, record) in hunches.iter().zip(&mut self.records) {
            *record = *record * self.kept + hunch.agreement(winnings);
            if record.highest() > best {
                best = record.highest();
            }
        }
        self.total_trust = 0.0;
        for (&record, trust) in self.records.iter().zip(&mut self.trust) {
            // A fourth power falls away much as an exponential does, and costs far less.
            let near = (Lean::all(1.0) - (Lean::all(best) - record) * self.impatience).positive();
            *trust = near.times(near).times(near.times(near));
            self.total_trust += trust.total();
        }
    }
}
