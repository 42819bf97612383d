//! Which habits the rounds support.
//!
//! One habit casts shadows: whoever cycles also switches after a loss. So the clearest habit is
//! taken first, and each further one must be more than those already taken would explain.

use super::pattern::Pattern;
use crate::rps::rules::{Round, Weapon};

/// The chance that luck passes one test. The twelve tests together then mislead fewer than the 5%
/// of random players that is promised.
const FALSE_ALARM: f64 = 0.004;
/// How much clearer a habit must be to displace a simpler one. Tally answers a favourite with the
/// same weapon every round, so the favourite looks just like a reaction to the computer.
const CLEARER: f64 = 1.15;
/// Habits overlap, so fitting one disturbs the others, and all are fitted this many times over.
const REFITS: usize = 8;

/// A row for each of the nine rounds that can have come last, and one for the start of the game.
const ROWS: usize = 10;

fn last_round(row: usize) -> Option<Round> {
    Some(Round { player: *Weapon::ALL.get(row / 3)?, computer: Weapon::ALL[row % 3] })
}

/// How often each weapon followed each round, in fact or by some explanation.
#[derive(Clone)]
pub(super) struct Evidence([[f64; 3]; ROWS]);

impl Evidence {
    pub(super) fn of(rounds: &[Round]) -> Self {
        let (mut counts, mut row) = ([[0.0; 3]; ROWS], ROWS - 1);
        for round in rounds {
            counts[row][round.player as usize] += 1.0;
            row = round.player as usize * 3 + round.computer as usize;
        }
        Self(counts)
    }

    /// How many times the pattern was followed, and how many times it applied.
    pub(super) fn count(&self, pattern: Pattern) -> (f64, f64) {
        let (mut followed, mut applied) = (0.0, 0.0);
        for (row, counts) in self.0.iter().enumerate() {
            for (weapon, count) in Weapon::ALL.into_iter().zip(counts) {
                if let Some(follows) = pattern.is_followed(last_round(row), weapon) {
                    followed += if follows { *count } else { 0.0 };
                    applied += count;
                }
            }
        }
        (followed, applied)
    }

    /// The clearest first.
    pub(super) fn habits(&self) -> Vec<Pattern> {
        let mut habits = Vec::new();
        while let Some(habit) = self.clearest_besides(&habits) {
            habits.push(habit);
        }
        habits
    }

    fn clearest_besides(&self, known: &[Pattern]) -> Option<Pattern> {
        let explained = self.explained_by(known);
        let (mut clearest, mut clarity) = (None, 0.0);
        for pattern in Pattern::ALL.into_iter().filter(|pattern| !known.contains(pattern)) {
            let (followed, applied) = self.count(pattern);
            let expected = explained.count(pattern).0.max(applied * pattern.ways() as f64 / 3.0);
            if followed <= expected {
                continue;
            }
            let share = expected / applied;
            let squared_deviations = (followed - expected).powi(2) / (expected * (1.0 - share));
            if squared_deviations > clarity * CLEARER && is_beyond_luck(followed, applied, share) {
                (clearest, clarity) = (Some(pattern), squared_deviations);
            }
        }
        clearest
    }

    /// The counts of a player who has these habits, just as strongly, and is otherwise random. This
    /// is iterative proportional fitting.
    fn explained_by(&self, habits: &[Pattern]) -> Self {
        let total = |counts: &[f64; 3]| counts[0] + counts[1] + counts[2];
        let mut explained = Self(self.0.map(|counts| [total(&counts) / 3.0; 3]));
        for &habit in habits.iter().cycle().take(habits.len() * REFITS) {
            let ((followed, applied), (expected, _)) = (self.count(habit), explained.count(habit));
            // The half keeps the odds finite for a habit with no exception.
            let odds = |count: f64| (count + 0.5) / (applied - count + 0.5);
            for (row, counts) in explained.0.iter_mut().enumerate() {
                let rounds = total(counts);
                for (weapon, count) in Weapon::ALL.into_iter().zip(&mut *counts) {
                    if habit.is_followed(last_round(row), weapon) == Some(true) {
                        *count *= odds(followed) / odds(expected);
                    }
                }
                let scale = rounds / total(counts).max(f64::MIN_POSITIVE);
                counts.iter_mut().for_each(|count| *count *= scale);
            }
        }
        explained
    }
}

/// The exact binomial test: would `hits` or more in `tries` be rare, if each had the chance
/// `share`?
fn is_beyond_luck(hits: f64, tries: f64, share: f64) -> bool {
    // The chance of exactly `hits` is the unit, since in a long game the true chances underflow.
    let run_of_chances = |from: f64, odds: f64| {
        let (mut sum, mut chance) = (0.0, 1.0);
        for count in from as usize..tries as usize {
            chance *= odds * (tries - count as f64) / (count as f64 + 1.0);
            sum += chance;
        }
        sum
    };
    let as_many = 1.0 + run_of_chances(hits, share / (1.0 - share));
    let fewer = run_of_chances(tries - hits, (1.0 - share) / share);
    as_many <= FALSE_ALARM * (as_many + fewer)
}

#[cfg(test)]
mod tests {
    use super::is_beyond_luck;

    #[test]
    fn the_test_turns_where_the_binomial_tail_passes_four_in_a_thousand() {
        for (least, tries, share) in [
            (6.0, 6.0, 1.0 / 3.0),
            (13.0, 20.0, 1.0 / 3.0),
            (14.0, 14.0, 2.0 / 3.0),
            (3460.0, 10_000.0, 1.0 / 3.0),
        ] {
            assert!(is_beyond_luck(least, tries, share), "{least} in {tries}");
            assert!(!is_beyond_luck(least - 1.0, tries, share), "one under {least} in {tries}");
            assert!(is_beyond_luck(tries, tries, share), "all of {tries}");
        }
    }
}
