//! One seat's shots in a whole game, summed up in a few figures.

use std::cmp::Reverse;

use super::{Grade, Hundredths, ONE_SHOT, Verdict, Weakness};
use crate::ordering::sort_by_key;

const MOST_COSTLY_SHOTS: usize = 3;
/// A player with at least this accuracy, in per cent, and no blunder has aimed well.
pub(super) const SHARP_ACCURACY: u8 = 85;

/// Every part of a review takes its figures from here, so they are rounded once, to tenths of a
/// shot. The shots fired, plus `left`, are exactly `expected + lost_to_aim + lost_to_luck`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    /// The share of the shots that was not lost to aim, in per cent.
    pub(crate) accuracy: u8,
    pub(crate) worst_grade: Grade,
    /// The shots that best play needs, on average.
    pub(crate) expected: Hundredths,
    /// This is never negative.
    pub(crate) lost_to_aim: Hundredths,
    /// This is negative for a lucky game. It absorbs the rounding errors of the other figures.
    pub(crate) lost_to_luck: Hundredths,
    /// What best play would still have needed at the end. It is zero if the fleet was sunk.
    pub(crate) left: Hundredths,
    /// The indices in the verdicts of up to three poor shots, the costliest first. Shots with
    /// different weaknesses are preferred. It is empty only if no shot was poor.
    pub(crate) costliest: Vec<usize>,
}

impl Summary {
    pub(super) fn new(verdicts: &[Verdict], left: Hundredths) -> Option<Self> {
        let worst_grade = verdicts.iter().map(|verdict| verdict.grade).max()?;
        let shots = verdicts.len() as Hundredths;
        let cost: Hundredths = verdicts.iter().map(|verdict| verdict.cost).sum();
        // A long game with a poor shot must not round up to 100%.
        let ceiling = if worst_grade.is_poor() { 99 } else { 100 };
        let mean_cost = (cost + shots / 2) / shots;
        let accuracy = (ONE_SHOT - mean_cost).clamp(0, ceiling) as u8;
        let expected = rounded_to_tenths(verdicts.first()?.remaining);
        let lost_to_aim = rounded_to_tenths(cost);
        let left = rounded_to_tenths(left);
        let lost_to_luck = ONE_SHOT * shots + left - expected - lost_to_aim;
        let costliest = costliest(verdicts);
        Some(Self { accuracy, worst_grade, expected, lost_to_aim, lost_to_luck, left, costliest })
    }

    pub(super) fn is_well_aimed(&self) -> bool {
        self.accuracy >= SHARP_ACCURACY && self.worst_grade != Grade::Blunder
    }
}

fn rounded_to_tenths(shots: Hundredths) -> Hundredths {
    (shots + 5) / 10 * 10
}

fn costliest(verdicts: &[Verdict]) -> Vec<usize> {
    let mut poor: Vec<usize> =
        (0..verdicts.len()).filter(|&shot| verdicts[shot].grade.is_poor()).collect();
    let mut chosen: Vec<usize> = Vec::new();
    while chosen.len() < MOST_COSTLY_SHOTS {
        let priority = |&shot: &usize| {
            let weakness = Weakness::of(&verdicts[shot]);
            let is_shown = chosen.iter().any(|&other| Weakness::of(&verdicts[other]) == weakness);
            let is_new = chosen.is_empty() || (weakness.is_some() && !is_shown);
            // A repeat, or a shot with no plain fault, must cost twice as much to be chosen.
            let worth = if is_new { 2 * verdicts[shot].cost } else { verdicts[shot].cost };
            // A tie goes to the earlier shot.
            (worth, Reverse(shot))
        };
        let Some(next) = poor.iter().copied().max_by_key(priority) else { break };
        poor.retain(|&shot| shot != next);
        chosen.push(next);
    }
    sort_by_key(&mut chosen, |&shot| Reverse(verdicts[shot].cost));
    chosen
}
