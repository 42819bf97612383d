//! Days in a row on which either daily fleet was sunk.

use std::collections::BTreeSet;
use std::iter::successors;

use strum::VariantArray;

use super::DayStatus;
use crate::app::session::Session;
use crate::battleship::game::DailyKind;
use crate::calendar::Day;
use crate::ordering::CollectByInsertion;

/// The streak as it stands today. Every screen shows this one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Streak {
    /// The days that it is made of.
    days: BTreeSet<Day>,
    pub(crate) longest: usize,
}

impl Streak {
    pub(in crate::app) fn of(wins: &BTreeSet<Day>, session: &Session) -> Self {
        let today = session.device.today();
        // A streak that reaches yesterday still counts, until all today's hunts are given up.
        let is_given_up =
            |kind: &DailyKind| DayStatus::of(kind.on(today), session) == DayStatus::GivenUp;
        let is_broken = DailyKind::VARIANTS.iter().all(is_given_up);
        let yesterday = if is_broken { None } else { today.before() };
        // Tomorrow's hunt can be won today, through a link from a friend in a later time zone.
        let candidates = [Some(today), yesterday, today.after()];
        let in_streak = candidates.into_iter().flatten().find(|day| wins.contains(day));
        let days = in_streak.map(|day| run_through(day, wins)).unwrap_or_default();
        Self { days, longest: longest(wins) }
    }

    pub(crate) fn length(&self) -> usize {
        self.days.len()
    }

    pub(crate) fn includes(&self, day: Day) -> bool {
        self.days.contains(&day)
    }
}

fn run_through(day: Day, wins: &BTreeSet<Day>) -> BTreeSet<Day> {
    let earlier = successors(Some(day), |day| day.before()).take_while(|day| wins.contains(day));
    let later = successors(Some(day), |day| day.after()).take_while(|day| wins.contains(day));
    earlier.chain(later).collect_by_insertion()
}

fn longest(wins: &BTreeSet<Day>) -> usize {
    let starts_run = |day: &&Day| day.before().is_none_or(|before| !wins.contains(&before));
    wins.iter().filter(starts_run).map(|&day| run_through(day, wins).len()).max().unwrap_or(0)
}
