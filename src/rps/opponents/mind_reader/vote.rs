//! The advisers vote, and those who would have won lately count for more.

use super::advisers::{self, Adviser, KNOW_PEOPLE};
use super::clues::Clues;
use super::lean::Lean;

/// The share of a record that is kept each round, and how sharply it sets a vote's weight.
const SPANS: [(f32, f32); 2] = [(0.995, 0.15), (0.9, 0.25)];
/// The log-weight lent to the advisers that know people, and the share of it kept each round.
const HEAD_START: (f32, f32) = (3.5, 0.996);

struct Voter {
    adviser: Box<dyn Adviser>,
    /// For each span, what following this adviser would have won.
    records: [f32; SPANS.len()],
    head_start: f32,
}

pub(super) struct Vote {
    voters: Vec<Voter>,
}

/// How one vote went.
#[derive(Default)]
pub(super) struct VoteResult {
    /// The weighted mean of the forecasts.
    pub(super) odds: Lean,
    /// The share of the vote held by the advisers that know people.
    pub(super) people_share: f32,
    forecasts: Vec<Lean>,
}

impl Vote {
    pub(super) fn new() -> Self {
        let voter = |(index, adviser)| Voter {
            adviser,
            records: [0.0; SPANS.len()],
            head_start: if index < KNOW_PEOPLE { HEAD_START.0 } else { 0.0 },
        };
        Self { voters: advisers::panel().into_iter().enumerate().map(voter).collect() }
    }

    pub(super) fn hold(&self, clues: &Clues) -> VoteResult {
        let (mut vote_result, mut total) = (VoteResult::default(), 0.0);
        for (index, voter) in self.voters.iter().enumerate() {
            let forecast = voter.adviser.forecast(clues);
            // Records fade, so this stays within 36 of zero and its exponential fits an f32.
            let merit = voter.records[0] * SPANS[0].1 + voter.records[1] * SPANS[1].1;
            let weight = (merit + voter.head_start).exp();
            vote_result.odds = vote_result.odds + forecast.centred() * weight;
            vote_result.people_share += if index < KNOW_PEOPLE { weight } else { 0.0 };
            vote_result.forecasts.push(forecast);
            total += weight;
        }
        vote_result.odds = vote_result.odds * (1.0 / total);
        vote_result.people_share /= total;
        vote_result
    }

    pub(super) fn learn(&mut self, clues: &Clues, vote_result: &VoteResult, played: Lean) {
        for (voter, &forecast) in self.voters.iter_mut().zip(&vote_result.forecasts) {
            for (record, (kept, _)) in voter.records.iter_mut().zip(SPANS) {
                *record = *record * kept + forecast.winnings(played);
            }
            voter.head_start *= HEAD_START.1;
            voter.adviser.learn(clues, forecast, played);
        }
    }
}
