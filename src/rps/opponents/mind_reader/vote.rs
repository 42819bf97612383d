//! The advisers vote on a weapon, and those who would have won lately count for more.

use super::lean::Lean;

/// The share of a record that is kept each round, and how sharply it sets a vote's weight.
const SPANS: [(f32, f32); 2] = [(0.99, 0.2), (0.93, 0.15)];
/// The head start of the advisers that know people, in log-weight. It fades like a record.
const HEAD_START: f32 = 2.0;
const TURNED_START: f32 = 2.0;
const SOFT: f32 = 0.0;

struct Voter {
    /// What it thinks that each weapon would win.
    ballot: Lean,
    /// For each span, the winnings of its choice, and of its choice turned.
    records: [Lean; SPANS.len()],
    start: f32,
}

pub(super) struct Vote {
    voters: Vec<Voter>,
}

impl Vote {
    pub(super) fn new(voters: usize, favoured: usize) -> Self {
        let voter = |index| Voter {
            ballot: Lean::NONE,
            records: Default::default(),
            start: if index < favoured { HEAD_START } else { 0.0 },
        };
        Self { voters: (0..voters).map(voter).collect() }
    }

    /// The support for each weapon that the computer could play.
    pub(super) fn hold(&mut self, forecasts: &[Lean]) -> Lean {
        let (mut support, mut total) = (Lean::NONE, 0.0);
        for (voter, forecast) in self.voters.iter_mut().zip(forecasts) {
            voter.ballot = forecast.payoffs();
            let mut merit = Lean([voter.start, -TURNED_START, -TURNED_START]);
            for (record, (_, sharpness)) in voter.records.iter().zip(SPANS) {
                merit = merit + *record * sharpness;
            }
            let weights = Lean(merit.0.map(|merit| merit.exp()));
            support = support + voter.ballot.blended(weights);
            total += weights.total();
        }
        support * (1.0 / total)
    }

    pub(super) fn learn(&mut self, played: Lean) {
        for voter in &mut self.voters {
            let winnings = (voter.ballot.leaders() * (1.0 - SOFT) + voter.ballot * SOFT)
                .agreement(played.payoffs());
            for (record, (kept, _)) in voter.records.iter_mut().zip(SPANS) {
                *record = *record * kept + winnings;
            }
        }
    }
}
