//! A profile's goals, wins and losses, daily wins and rated games as they are stored.

use std::collections::BTreeSet;
use std::iter::successors;
use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::AsText;
use super::counter::CounterRecord;
use super::rated_games::RatedGameRecord;
use crate::battleship::rules::Rules;
use crate::calendar::Day;
use crate::goals::{Goal, Opponent};
use crate::ordering::CollectByInsertion;
use crate::storage::ladder::Results;
use crate::storage::{Ladder, RatedGames};

/// A run of consecutive days: its last day, and its length.
type Run = (Day, u16);

/// This is more days than anyone could have played. A record with more would be slow to list.
const MOST_DAILY_WINS: u64 = 65_535;

#[serde_as]
#[derive(Serialize, Deserialize)]
pub(super) struct LadderRecord {
    pub(super) goals: Vec<Goal>,
    /// Each entry is an opponent, the games won against it, and the games lost.
    #[serde_as(as = "Vec<(AsText, _, _)>")]
    pub(super) records: Vec<(Opponent, CounterRecord, CounterRecord)>,
    #[serde_as(as = "Vec<(AsText, _)>")]
    pub(super) daily_wins: Vec<Run>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) rated: Vec<RatedGameRecord>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) fewest_shots: Vec<(Rules, u8)>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) is_behind: bool,
}

impl LadderRecord {
    pub(super) fn of(ladder: &Ladder) -> Self {
        let record = |(&opponent, results): (&Opponent, &Results)| {
            (opponent, CounterRecord::of(&results.won), CounterRecord::of(&results.lost))
        };
        Self {
            goals: ladder.earned.iter().copied().collect(),
            records: ladder.results.iter().map(record).collect(),
            daily_wins: runs(&ladder.daily_wins),
            rated: ladder.rated.games.iter().map(RatedGameRecord::of).collect(),
            fewest_shots: ladder.rated.fewest_shots.clone(),
            is_behind: ladder.is_behind,
        }
    }

    pub(super) fn open(self) -> Option<Ladder> {
        let days_won: u64 = self.daily_wins.iter().map(|&(_, length)| u64::from(length)).sum();
        if days_won > MOST_DAILY_WINS {
            return None;
        }
        let results = |(opponent, won, lost): (Opponent, CounterRecord, CounterRecord)| {
            (opponent, Results { won: won.open(), lost: lost.open() })
        };
        let mut rated = RatedGames::default();
        for game in self.rated {
            rated.insert(game.open()?);
        }
        for (rules, shots) in self.fewest_shots {
            rated.note_shots(rules, shots);
        }
        Some(Ladder {
            rated,
            earned: self.goals.into_iter().collect_by_insertion(),
            results: self.records.into_iter().map(results).collect_by_insertion(),
            daily_wins: self.daily_wins.into_iter().flat_map(days_of).collect_by_insertion(),
            is_behind: self.is_behind,
        })
    }
}

fn runs(days: &BTreeSet<Day>) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    for &day in days {
        match runs.last_mut() {
            Some((last, length)) if last.after() == Some(day) => {
                *last = day;
                *length = length.saturating_add(1);
            }
            _ => runs.push((day, 1)),
        }
    }
    runs
}

fn days_of((last, length): Run) -> impl Iterator<Item = Day> {
    successors(Some(last), |day| day.before()).take(length.into())
}
