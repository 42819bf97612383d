//! Finds the patterns that a game's rounds support.
//!
//! One habit can look like several: whoever cycles also switches after a loss. So the clearest
//! habit is taken first, and each further one must be more than those already taken would explain.

use super::luck::is_beyond_luck;
use super::pattern::{Pattern, Situation};
use crate::rps::rules::{Round, Weapon};

/// The factor by which a habit's test statistic must exceed a simpler habit's to replace it. For
/// example, Tally answers a favourite weapon with the same weapon every round, so a favourite looks
/// just like a reaction to the computer.
const CLARITY_MARGIN: f64 = 1.15;
/// The number of fitting passes. Habits overlap, so fitting one changes the fit of the others.
const REFITS: usize = 8;
/// A weapon counts as in use if it is played in at least this share of the rounds.
const IN_USE_SHARE: f64 = 0.125;

/// How often each weapon was played in each situation. The counts are either observed, or predicted
/// by `explained_by`.
pub(super) struct Evidence {
    rows: Vec<Row>,
}

struct Row {
    situation: Situation,
    /// The counts are in the order of `Weapon::ALL`.
    counts: [f64; 3],
}

impl Row {
    fn rounds(&self) -> f64 {
        self.counts.iter().sum()
    }
}

/// How many times a pattern applied, and in how many of those the player followed it.
#[derive(Clone, Copy, Default)]
pub(super) struct PatternCount {
    pub(super) followed: f64,
    pub(super) applied: f64,
}

impl Evidence {
    pub(super) fn of(rounds: &[Round]) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        for (situation, round) in Situation::through(rounds) {
            let index =
                rows.iter().position(|row| row.situation == situation).unwrap_or(rows.len());
            if index == rows.len() {
                rows.push(Row { situation, counts: [0.0; 3] });
            }
            rows[index].counts[round.player as usize] += 1.0;
        }
        Self { rows }
    }

    pub(super) fn count(&self, pattern: Pattern) -> PatternCount {
        let mut total = PatternCount::default();
        for row in &self.rows {
            for (weapon, count) in Weapon::ALL.into_iter().zip(row.counts) {
                let Some(follows) = pattern.is_followed(row.situation, weapon) else { break };
                total.applied += count;
                if follows {
                    total.followed += count;
                }
            }
        }
        total
    }

    /// The habits that the rounds show, the clearest first.
    pub(super) fn habits(&self) -> Vec<Pattern> {
        let mut habits = Vec::new();
        while let Some(habit) = self.clearest_besides(&habits) {
            habits.push(habit);
        }
        habits
    }

    fn clearest_besides(&self, known: &[Pattern]) -> Option<Pattern> {
        let explained = self.explained_by(known);
        let mut clearest = None;
        let mut clarity = 0.0;
        for pattern in Pattern::all().filter(|pattern| !known.contains(pattern)) {
            let PatternCount { followed, applied } = self.count(pattern);
            let by_chance = applied * pattern.ways() as f64 / 3.0;
            let expected = explained.count(pattern).followed.max(by_chance);
            if followed <= expected {
                continue;
            }
            let share = expected / applied;
            let squared_deviations = (followed - expected).powi(2) / (expected * (1.0 - share));
            let is_found = || is_beyond_luck(followed, applied, share, pattern.false_alarm());
            if self.is_unused_weapon(pattern) && is_found() {
                return Some(pattern);
            }
            if squared_deviations > clarity * CLARITY_MARGIN && is_found() {
                clearest = Some(pattern);
                clarity = squared_deviations;
            }
        }
        clearest
    }

    /// Whether the pattern avoids a weapon that is never played, while both others are. That is the
    /// simplest thing to report, even if one of the two is a favourite.
    fn is_unused_weapon(&self, pattern: Pattern) -> bool {
        let Pattern::Avoid(avoided) = pattern else { return false };
        Weapon::ALL.into_iter().all(|weapon| {
            let PatternCount { followed: chosen, applied: rounds } =
                self.count(Pattern::Favourite(weapon));
            if weapon == avoided { chosen == 0.0 } else { chosen >= rounds * IN_USE_SHARE }
        })
    }

    /// The counts of a player who has these habits, just as strongly, and is otherwise random. This
    /// is iterative proportional fitting.
    fn explained_by(&self, habits: &[Pattern]) -> Self {
        let even = |row: &Row| Row { situation: row.situation, counts: [row.rounds() / 3.0; 3] };
        let mut explained = Self { rows: self.rows.iter().map(even).collect() };
        for _ in 0..REFITS {
            for &habit in habits {
                explained.fit(habit, self.count(habit));
            }
        }
        explained
    }

    /// Shifts the counts so that the habit is followed about as often as it really was. Each
    /// situation keeps its number of rounds.
    fn fit(&mut self, habit: Pattern, real: PatternCount) {
        // Adding 0.5 keeps the odds finite for a habit with no exception.
        let odds = |followed: f64| (followed + 0.5) / (real.applied - followed + 0.5);
        let boost = odds(real.followed) / odds(self.count(habit).followed);
        for row in &mut self.rows {
            let rounds = row.rounds();
            for (weapon, count) in Weapon::ALL.into_iter().zip(&mut row.counts) {
                if habit.is_followed(row.situation, weapon) == Some(true) {
                    *count *= boost;
                }
            }
            let scale = rounds / row.rounds().max(f64::MIN_POSITIVE);
            for count in &mut row.counts {
                *count *= scale;
            }
        }
    }
}
