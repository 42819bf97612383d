//! A whole game in a few figures.

use std::cmp::Reverse;

use super::{Grade, Hundredths, Verdict, Weakness};

const MOST_MOMENTS: usize = 3;
/// A chance of a hit, in per cent.
const NEARLY_SURE: u8 = 90;

/// The shots fired, plus `left`, are exactly `expected + lost_to_aim + lost_to_luck`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    /// The share of the shots that was not lost to aim, in per cent.
    pub(crate) accuracy: u8,
    /// The shots that best play needs, on average.
    pub(crate) expected: Hundredths,
    /// Never negative.
    pub(crate) lost_to_aim: Hundredths,
    /// Negative for a lucky game.
    pub(crate) lost_to_luck: Hundredths,
    /// What best play would still have needed at the end. Zero if the fleet was sunk.
    pub(crate) left: Hundredths,
    /// Up to three shots worse than `Good`, the costliest first, as places in the verdicts. Shots
    /// that teach different things go before a second one of a kind.
    pub(crate) costliest: Vec<usize>,
}

impl Summary {
    pub(super) fn new(verdicts: &[Verdict], left: Hundredths) -> Option<Self> {
        let expected = verdicts.first()?.remaining;
        let lost_to_aim: Hundredths = verdicts.iter().map(|verdict| verdict.cost).sum();
        let lost_to_luck = verdicts.iter().map(|verdict| -verdict.luck).sum();
        let costliest = costliest(verdicts);
        let shots = verdicts.len() as Hundredths;
        let accuracy = (100 - (lost_to_aim + shots / 2) / shots).max(0) as u8;
        Some(Self { accuracy, expected, lost_to_aim, lost_to_luck, left, costliest })
    }

    /// In whole tenths of a shot. Luck is the rest, so the parts still add up.
    pub(crate) fn rounded(&self) -> Self {
        let round = |shots: Hundredths| (shots + 5) / 10 * 10;
        let [expected, lost_to_aim, left] = [self.expected, self.lost_to_aim, self.left].map(round);
        let fired = self.expected + self.lost_to_aim + self.lost_to_luck - self.left;
        let lost_to_luck = fired + left - expected - lost_to_aim;
        Self { expected, lost_to_aim, lost_to_luck, left, ..self.clone() }
    }
}

/// A likely hit that only the search finds fault with teaches nothing.
fn is_instructive(verdict: &Verdict) -> bool {
    verdict.grade > Grade::Good && (verdict.reason.is_some() || verdict.chance < NEARLY_SURE)
}

fn costliest(verdicts: &[Verdict]) -> Vec<usize> {
    let mut poor: Vec<usize> =
        (0..verdicts.len()).filter(|&shot| is_instructive(&verdicts[shot])).collect();
    let mut chosen: Vec<usize> = Vec::new();
    while chosen.len() < MOST_MOMENTS {
        let worth = |&shot: &usize| {
            let weakness = Weakness::of(&verdicts[shot]);
            let is_new = chosen
                .iter()
                .all(|&other| weakness.is_some() && Weakness::of(&verdicts[other]) != weakness);
            // A repeat, or a shot with no plain fault, must cost twice as much to be chosen.
            (verdicts[shot].cost * (1 + Hundredths::from(is_new)), Reverse(shot))
        };
        let Some(next) = poor.iter().copied().max_by_key(worth) else { break };
        poor.retain(|&shot| shot != next);
        chosen.push(next);
    }
    chosen.sort_by_key(|&shot| Reverse(verdicts[shot].cost));
    chosen
}
