//! Finds a loop: a sequence of weapons that is played over and over.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::luck::{FLAWLESS_REPEATS, PARTICULAR, is_beyond_luck};
use crate::rps::rules::{Round, Weapon};

pub(super) const LENGTHS: RangeInclusive<usize> = 2..=30;
/// The review has room to list this many weapons.
pub(super) const LONGEST_LISTED: usize = 12;
/// This share of the rounds must repeat the round one loop earlier. A player who merely never plays
/// a weapon twice running already reaches a half.
const MIN_REPEAT_SHARE: f64 = 0.6;
/// A longer loop must be kept more strictly, or a short habit with a few slips would pass for one.
const MIN_REPEAT_SHARE_WHEN_LONG: f64 = 0.85;

pub(super) struct Loop {
    pub(super) weapons: Vec<Weapon>,
    /// The rounds in which the weapon was the same as one loop earlier.
    pub(super) repeats: usize,
    /// The rounds that have a whole loop before them.
    pub(super) occasions: usize,
}

impl Loop {
    pub(super) fn find(rounds: &[Round]) -> Option<Self> {
        let played: Vec<Weapon> = rounds.iter().map(|round| round.player).collect();
        let loops = LENGTHS.filter_map(|length| Self::of_length(length, &played));
        loops.max_by_key(|found| found.repeats)
    }

    fn of_length(length: usize, played: &[Weapon]) -> Option<Self> {
        let occasions = played.len().checked_sub(length)?;
        let pairs = played.iter().zip(&played[length..]);
        let repeats = pairs.filter(|(earlier, later)| earlier == later).count();
        let share_needed =
            if length <= LONGEST_LISTED { MIN_REPEAT_SHARE } else { MIN_REPEAT_SHARE_WHEN_LONG };
        if (repeats as f64) < occasions as f64 * share_needed {
            return None;
        }
        let is_flawless = repeats == occasions && repeats >= FLAWLESS_REPEATS;
        let chance = chance_of_a_match(played);
        if !is_flawless && !is_beyond_luck(repeats as f64, occasions as f64, chance, PARTICULAR) {
            return None;
        }
        let (weapons, times) = commonest_run(length, played)?;
        // The run must have come twice, and must fill a third of the game.
        let is_typical = times >= 2 && times * length * 3 >= played.len();
        if !is_typical || has_simpler_name(weapons) {
            return None;
        }
        Some(Self { weapons: weapons.to_vec(), repeats, occasions })
    }
}

/// The chance that two of these weapons, picked at random, are alike. A favourite raises it above a
/// third.
fn chance_of_a_match(played: &[Weapon]) -> f64 {
    let times = |weapon| played.iter().filter(|&&chosen| chosen == weapon).count();
    let share = |weapon| times(weapon) as f64 / played.len() as f64;
    Weapon::ALL.into_iter().map(|weapon| share(weapon).powi(2)).sum()
}

/// The commonest run of this length, and how often it comes. Of equally common runs it takes the
/// earliest, so that a loop starts where the player did.
fn commonest_run(length: usize, played: &[Weapon]) -> Option<(&[Weapon], usize)> {
    // The longest run, as a number in base 3, needs 48 bits.
    let key = |run: &[Weapon]| run.iter().fold(0, |key, &weapon| key * 3 + weapon as u64);
    let mut counts = BTreeMap::new();
    for run in played.windows(length) {
        *counts.entry(key(run)).or_insert(0) += 1;
    }
    let most = *counts.values().max()?;
    let earliest = played.windows(length).find(|run| counts.get(&key(run)) == Some(&most))?;
    Some((earliest, most))
}

/// Whether the loop is just one weapon, a shorter loop, or a cycle of all three.
fn has_simpler_name(weapons: &[Weapon]) -> bool {
    let length = weapons.len();
    let repeats_after =
        |shift| length.is_multiple_of(shift) && weapons[shift..] == weapons[..length - shift];
    let is_cycle = length == 3 && Weapon::ALL.iter().all(|weapon| weapons.contains(weapon));
    is_cycle || (1..length).any(repeats_after)
}
