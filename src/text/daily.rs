//! The words for the daily hunt: how it stands, and its result for a chat.

use std::ops::RangeInclusive;

use super::{Wording, t};
use crate::app::daily::{DailyEnding, DayStatus, PLAIN_SHOT_SIGNS, SONAR_SHOT_SIGNS};
use crate::battleship::game::{Daily, DailyKind};
use crate::battleship::rules::Shot;
use crate::calendar::Day;

const SIGNS_IN_A_ROW: usize = 10;

impl Wording for DailyKind {
    fn words(&self) -> String {
        match self {
            Self::Sonar => t!("setup-daily-sonar"),
            Self::Plain => t!("setup-daily"),
        }
    }
}

impl Wording for DayStatus {
    fn words(&self) -> String {
        match self {
            Self::Open => t!("day-open"),
            Self::InProgress => t!("day-in-progress"),
            Self::Sunk(shots) => t!("day-sunk", shots = shots),
            Self::GivenUp => t!("day-given-up"),
        }
    }
}

pub(crate) fn not_today(day: Day) -> String {
    t!("daily-not-today", day = super::locale::day(day))
}

pub(crate) fn next_hunt(minutes: u16) -> String {
    t!("daily-next", hours = minutes / 60, minutes = minutes % 60)
}

/// Labels one bar in the chart of past hunts, in shots over par.
pub(crate) fn bar(shots: &RangeInclusive<i16>) -> String {
    let signed = |shots: i16| format!("{shots:+}").replace('-', "−");
    match (*shots.start(), *shots.end()) {
        (0, 0) => t!("par"),
        (i16::MIN, most) => format!("≤{}", signed(most)),
        (least, i16::MAX) => format!("≥{}", signed(least)),
        (least, most) if least == most => signed(least),
        (least, most) => format!("{}…{}", signed(least), signed(most)),
    }
}

/// Writes a result to share. It reveals no position and no depth. The day is in figures, which a
/// friend can read in any language.
pub(crate) fn report(ending: &DailyEnding, address: Option<String>) -> String {
    let Daily { kind, day } = ending.daily;
    let (heading, signs) = match kind {
        DailyKind::Sonar => (t!("daily-sonar-report", day = day.to_string()), SONAR_SHOT_SIGNS),
        DailyKind::Plain => (t!("daily-report", day = day.to_string()), PLAIN_SHOT_SIGNS),
    };
    let mut lines = vec![heading, ending.score.words()];
    for row in ending.shots.chunks(SIGNS_IN_A_ROW) {
        lines.push(row.iter().map(|shot| sign(shot, signs)).collect());
    }
    let days = ending.streak.length();
    if days > 1 && ending.streak.includes(day) {
        lines.push(t!("games-daily-streak", days = days));
    }
    lines.extend(address);
    lines.join("\n")
}

fn sign(shot: &Shot, [miss, hit, sinking]: [char; 3]) -> char {
    if !shot.sunk.is_empty() {
        sinking
    } else if shot.is_hit() {
        hit
    } else {
        miss
    }
}
