//! A whole game in a few figures.

use std::cmp::Reverse;

use super::{Grade, Hundredths, Verdict};

const MOST_LESSONS: usize = 3;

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
    /// Up to three shots worse than `Good`, the costliest first, as places in the verdicts.
    pub(crate) costliest: Vec<usize>,
}

impl Summary {
    pub(super) fn new(verdicts: &[Verdict], left: Hundredths) -> Option<Self> {
        let expected = verdicts.first()?.remaining;
        let lost_to_aim: Hundredths = verdicts.iter().map(|verdict| verdict.cost).sum();
        let lost_to_luck = verdicts.iter().map(|verdict| -verdict.luck).sum();
        let mut costliest: Vec<usize> =
            (0..verdicts.len()).filter(|&shot| verdicts[shot].grade > Grade::Good).collect();
        costliest.sort_by_key(|&shot| Reverse(verdicts[shot].cost));
        costliest.truncate(MOST_LESSONS);
        let shots = verdicts.len() as Hundredths;
        let accuracy = (100 - (lost_to_aim + shots / 2) / shots).max(0) as u8;
        Some(Self { accuracy, expected, lost_to_aim, lost_to_luck, left, costliest })
    }
}
