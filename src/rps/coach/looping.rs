//! A sequence of weapons that is played over and over.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::luck::{PARTICULAR, is_beyond_luck};
use crate::rps::rules::{Round, Weapon};

pub(super) const LENGTHS: RangeInclusive<usize> = 2..=12;
/// The share of rounds that must repeat the one a loop earlier. Never repeating gives half by itself.
const REPEATING: f64 = 0.6;

pub(super) struct Loop {
    pub(super) weapons: Vec<Weapon>,
    /// The rounds in which the weapon was the same as one loop earlier.
    pub(super) repeats: usize,
    /// The rounds that have a whole loop before them.
    pub(super) occasions: usize,
}

impl Loop {
    pub(super) fn find(games: &[&[Round]], allowance: f64) -> Option<Self> {
        let weapons = |game: &&[Round]| game.iter().map(|round| round.player).collect();
        let games: Vec<Vec<Weapon>> = games.iter().map(weapons).collect();
        let loops = LENGTHS.filter_map(|length| Self::of_length(length, &games, allowance));
        loops.max_by_key(|found| found.repeats)
    }

    fn of_length(length: usize, games: &[Vec<Weapon>], allowance: f64) -> Option<Self> {
        let pairs = || games.iter().flat_map(|game| game.iter().zip(game.iter().skip(length)));
        let (repeats, occasions) = (pairs().filter(|(a, b)| a == b).count(), pairs().count());
        let (hits, tries) = (repeats as f64, occasions as f64);
        if hits < tries * REPEATING
            || !is_beyond_luck(hits, tries, chance_of_a_match(games), PARTICULAR * allowance)
        {
            return None;
        }
        let (weapons, times) = commonest(length, games)?;
        let rounds: usize = games.iter().map(Vec::len).sum();
        let is_typical = times >= 2 && times * length * 3 >= rounds;
        (is_typical && !has_simpler_name(weapons)).then(|| Self {
            weapons: weapons.to_vec(),
            repeats,
            occasions,
        })
    }
}

/// That two of these weapons, picked at random, are alike. A favourite raises it above a third.
fn chance_of_a_match(games: &[Vec<Weapon>]) -> f64 {
    let all = || games.iter().flatten();
    let share = |weapon| all().filter(|&&it| it == weapon).count() as f64 / all().count() as f64;
    Weapon::ALL.into_iter().map(|weapon| share(weapon).powi(2)).sum()
}

/// With how often it comes. Of equals it is the earliest, so a loop starts where the player did.
fn commonest(length: usize, games: &[Vec<Weapon>]) -> Option<(&[Weapon], usize)> {
    let runs = || games.iter().flat_map(|game| game.windows(length));
    let key = |run: &[Weapon]| run.iter().fold(0, |key, &weapon| key * 3 + weapon as usize);
    let mut counts = BTreeMap::new();
    runs().for_each(|run| *counts.entry(key(run)).or_insert(0) += 1);
    let most = *counts.values().max()?;
    Some((runs().find(|run| counts.get(&key(run)) == Some(&most))?, most))
}

/// It is one weapon, a shorter loop, or a cycle of all three.
fn has_simpler_name(weapons: &[Weapon]) -> bool {
    let length = weapons.len();
    let repeats_after =
        |shift| length.is_multiple_of(shift) && weapons[shift..] == weapons[..length - shift];
    let is_cycle = length == 3 && Weapon::ALL.iter().all(|weapon| weapons.contains(weapon));
    is_cycle || (1..length).any(repeats_after)
}
