//! Which patterns the rounds support.
//!
//! One habit casts shadows: whoever cycles also switches after a loss. So the clearest habit is
//! taken first, and each further one must be more than those already taken would explain.

use super::luck::is_beyond_luck;
use super::pattern::{Pattern, Situation};
use crate::rps::rules::{Round, Weapon};

/// How much clearer a habit must be to displace a simpler one. Tally answers a favourite with the
/// same weapon every round, so the favourite looks just like a reaction to the computer.
const CLEARER: f64 = 1.15;
/// Habits overlap, so fitting one disturbs the others, and all are fitted this many times over.
const REFITS: usize = 8;
/// A weapon with less than this share of the rounds is hardly in use.
const IN_USE: f64 = 0.125;

/// How often each weapon was played in each situation, in fact or by some explanation.
pub(super) struct Evidence(Vec<(Situation, [f64; 3])>);

impl Evidence {
    pub(super) fn of(rounds: &[Round]) -> Self {
        let mut rows: Vec<(Situation, [f64; 3])> = Vec::new();
        for (situation, round) in Situation::through(rounds) {
            let row = rows.iter().position(|row| row.0 == situation).unwrap_or_else(|| {
                rows.push((situation, [0.0; 3]));
                rows.len() - 1
            });
            rows[row].1[round.player as usize] += 1.0;
        }
        Self(rows)
    }

    /// How many times the pattern was followed, and how many times it applied.
    pub(super) fn count(&self, pattern: Pattern) -> (f64, f64) {
        let (mut followed, mut applied) = (0.0, 0.0);
        for (situation, counts) in &self.0 {
            for (weapon, count) in Weapon::ALL.into_iter().zip(counts) {
                let Some(follows) = pattern.is_followed(*situation, weapon) else { break };
                followed += if follows { *count } else { 0.0 };
                applied += count;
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
        for pattern in Pattern::all().filter(|pattern| !known.contains(pattern)) {
            let (followed, applied) = self.count(pattern);
            let expected = explained.count(pattern).0.max(applied * pattern.ways() as f64 / 3.0);
            if followed <= expected {
                continue;
            }
            let share = expected / applied;
            let squared_deviations = (followed - expected).powi(2) / (expected * (1.0 - share));
            let is_found = || is_beyond_luck(followed, applied, share, pattern.false_alarm());
            if self.is_unused_weapon(pattern) && is_found() {
                return Some(pattern);
            }
            if squared_deviations > clarity * CLEARER && is_found() {
                (clearest, clarity) = (Some(pattern), squared_deviations);
            }
        }
        clearest
    }

    /// One weapon is never played and both others are. That is the plainest thing to tell, even if
    /// one of the two is a favourite.
    fn is_unused_weapon(&self, pattern: Pattern) -> bool {
        let Pattern::Avoid(avoided) = pattern else { return false };
        Weapon::ALL.into_iter().all(|weapon| {
            let (chosen, rounds) = self.count(Pattern::Favourite(weapon));
            if weapon == avoided { chosen == 0.0 } else { chosen >= rounds * IN_USE }
        })
    }

    /// The counts of a player who has these habits, just as strongly, and is otherwise random. This
    /// is iterative proportional fitting.
    fn explained_by(&self, habits: &[Pattern]) -> Self {
        let total = |counts: &[f64; 3]| counts[0] + counts[1] + counts[2];
        let even = self.0.iter().map(|(situation, counts)| (*situation, [total(counts) / 3.0; 3]));
        let mut explained = Self(even.collect());
        for &habit in habits.iter().cycle().take(habits.len() * REFITS) {
            let ((followed, applied), (expected, _)) = (self.count(habit), explained.count(habit));
            // The half keeps the odds finite for a habit with no exception.
            let odds = |count: f64| (count + 0.5) / (applied - count + 0.5);
            for (situation, counts) in &mut explained.0 {
                let rounds = total(counts);
                for (weapon, count) in Weapon::ALL.into_iter().zip(&mut *counts) {
                    if habit.is_followed(*situation, weapon) == Some(true) {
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
