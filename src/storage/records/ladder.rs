//! A profile's goals, records and daily wins as they are stored.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Spelt;
use super::counter::CounterRecord;
use crate::calendar::Day;
use crate::goals::{Goal, Opponent};
use crate::storage::Ladder;
use crate::storage::ladder::Results;

/// So many days in a row, up to and including this one.
type Run = (Spelt<Day>, u16);

#[derive(Serialize, Deserialize)]
pub(super) struct LadderRecord {
    pub(super) goals: Vec<Spelt<Goal>>,
    /// Each opponent, with the games won and the games lost.
    pub(super) records: Vec<(Spelt<Opponent>, CounterRecord, CounterRecord)>,
    pub(super) daily_wins: Vec<Run>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) is_behind: bool,
}

impl LadderRecord {
    pub(super) fn of(ladder: &Ladder) -> Self {
        let record = |(&opponent, results): (&Opponent, &Results)| {
            (Spelt(opponent), CounterRecord::of(&results.won), CounterRecord::of(&results.lost))
        };
        Self {
            goals: ladder.earned.iter().copied().map(Spelt).collect(),
            records: ladder.results.iter().map(record).collect(),
            daily_wins: runs(&ladder.daily_wins),
            is_behind: ladder.is_behind,
        }
    }

    /// `None` if it holds more days than anyone could have played, which would be slow to list.
    pub(super) fn open(self) -> Option<Ladder> {
        self.daily_wins.iter().try_fold(0_u16, |days, (_, length)| days.checked_add(*length))?;
        let results = |(Spelt(opponent), won, lost): (_, CounterRecord, CounterRecord)| {
            (opponent, Results { won: won.open(), lost: lost.open() })
        };
        Some(Ladder {
            earned: self.goals.into_iter().map(Spelt::value).collect(),
            results: self.records.into_iter().map(results).collect(),
            daily_wins: self.daily_wins.into_iter().flat_map(days_of).collect(),
            is_behind: self.is_behind,
        })
    }
}

fn runs(days: &BTreeSet<Day>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for &day in days {
        match runs.last_mut() {
            Some((Spelt(last), length)) if last.after() == Some(day) => {
                *last = day;
                *length = length.saturating_add(1);
            }
            _ => runs.push((Spelt(day), 1)),
        }
    }
    runs
}

fn days_of((Spelt(last), length): Run) -> impl Iterator<Item = Day> {
    successors(Some(last), |day| day.before()).take(length.into())
}
