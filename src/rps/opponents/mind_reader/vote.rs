//! Combines the advisers' forecasts into a weighted mean. An adviser whose forecasts would have won
//! recently has more weight.

use super::advisers::{self, Adviser, KNOW_PEOPLE};
use super::clues::Clues;
use super::lean::Lean;

/// A stretch of time over which an adviser is judged.
struct Span {
    /// The decay factor of the adviser's winnings per round.
    decay: f32,
    /// How sharply those winnings set the weight of its vote.
    sharpness: f32,
}

const LONG: Span = Span { decay: 0.995, sharpness: 0.15 };
const SHORT: Span = Span { decay: 0.9, sharpness: 0.25 };
/// The advisers that use the prior for people start with this log-weight.
const HEAD_START: f32 = 3.5;
/// The decay factor of the head start per round.
const HEAD_START_DECAY: f32 = 0.996;

struct Voter {
    adviser: Box<dyn Adviser>,
    /// What following this adviser would have won, over the `LONG` span.
    long_winnings: f32,
    /// What following this adviser would have won, over the `SHORT` span.
    short_winnings: f32,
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
    /// The share of the vote held by the advisers that use the prior for people.
    pub(super) people_share: f32,
    forecasts: Vec<Lean>,
}

impl Vote {
    pub(super) fn new() -> Self {
        let voter = |(index, adviser)| Voter {
            adviser,
            long_winnings: 0.0,
            short_winnings: 0.0,
            head_start: if index < KNOW_PEOPLE { HEAD_START } else { 0.0 },
        };
        Self { voters: advisers::panel().into_iter().enumerate().map(voter).collect() }
    }

    pub(super) fn hold(&self, clues: &Clues) -> VoteResult {
        let mut vote_result = VoteResult::default();
        let mut total = 0.0;
        for (index, voter) in self.voters.iter().enumerate() {
            let forecast = voter.adviser.forecast(clues);
            // Winnings fade, so the merit stays within 36 of zero and its exponential fits an f32.
            let merit =
                voter.long_winnings * LONG.sharpness + voter.short_winnings * SHORT.sharpness;
            let weight = (merit + voter.head_start).exp();
            vote_result.odds = vote_result.odds + forecast.centred() * weight;
            if index < KNOW_PEOPLE {
                vote_result.people_share += weight;
            }
            vote_result.forecasts.push(forecast);
            total += weight;
        }
        vote_result.odds = vote_result.odds * (1.0 / total);
        vote_result.people_share /= total;
        vote_result
    }

    pub(super) fn learn(&mut self, clues: &Clues, vote_result: &VoteResult, played: Lean) {
        for (voter, &forecast) in self.voters.iter_mut().zip(&vote_result.forecasts) {
            let winnings = forecast.winnings(played);
            voter.long_winnings = voter.long_winnings * LONG.decay + winnings;
            voter.short_winnings = voter.short_winnings * SHORT.decay + winnings;
            voter.head_start *= HEAD_START_DECAY;
            voter.adviser.learn(clues, forecast, played);
        }
    }
}
