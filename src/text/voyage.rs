//! The words for the Voyage: its missions, their stars and its rivals.

use super::habits::in_order;
use super::{Wording, series, t};
use crate::battleship::rules::{Cell, Fleet, Rules};
use crate::notation::write_position;
use crate::rps::game::RUN_TO_CRACK;
use crate::rps::opponents::{Machine, Step};
use crate::voyage::{AimingRule, Mission, Star, StarResult, VoyageRival};

/// A mission that has a rival is called by the rival's name.
impl Wording for Mission {
    fn words(&self) -> String {
        t!("mission-title", mission = self.name.0)
    }
}

pub(crate) fn chapter(index: usize) -> String {
    t!("chapter-title", number = index + 1)
}

pub(crate) fn clue(mission: &Mission) -> String {
    t!("mission-clue", mission = mission.name.0)
}

/// Gives the mission's idea, as advice for the next try.
pub(crate) fn lesson(mission: &Mission) -> String {
    t!("mission-lesson", mission = mission.name.0)
}

pub(crate) fn last_words(rival: VoyageRival, is_beaten: bool) -> String {
    let who: &str = rival.into();
    if is_beaten { t!("says-rival-beaten", who = who) } else { t!("says-rival-won", who = who) }
}

pub(super) fn raider(mission: Option<&Mission>) -> String {
    match mission {
        Some(mission) if mission.rival.is_some() => mission.words(),
        _ => t!("raider"),
    }
}

pub(crate) fn star(star: Star, mission: &Mission) -> String {
    match star {
        Star::SinkWithin(shots) => t!("star-sink", shots = shots),
        Star::Aim(AimingRule::FullBlasts) => t!("star-full-blasts"),
        Star::Aim(AimingRule::SpreadOut) => t!("star-spread-out"),
        Star::Aim(AimingRule::SurfaceFirst) => t!("star-surface-first"),
        Star::Aim(AimingRule::CouldHit) if mission.has_habit() => t!("star-habit"),
        Star::Aim(AimingRule::CouldHit) => t!("star-could-hit"),
        Star::Aim(AimingRule::FinishShips) => t!("star-finish"),
        Star::Aim(AimingRule::SureSinkings) => t!("star-sure-sinkings"),
        Star::Aim(AimingRule::GoodOdds) => t!("star-good-odds"),
        Star::Aim(AimingRule::OnNewestRing) => t!("star-on-ring"),
        Star::Aim(AimingRule::OutsideRings) => t!("star-outside-rings"),
        Star::StayAfloat => t!("star-afloat"),
        Star::LoseNoShip => t!("star-no-ship-lost"),
        Star::TakeNoHit => t!("star-no-hit"),
        Star::KeepCarrier => t!("star-keep-carrier"),
        Star::KeepCarrierUnhit => t!("star-carrier-unhit"),
        Star::Win(wins) => t!("star-win", wins = wins),
        Star::WinInARow(wins) => t!("star-run", wins = wins),
        Star::Crack => t!("star-crack", wins = RUN_TO_CRACK),
    }
}

/// These words follow those of the star.
impl Wording for StarResult {
    fn words(&self) -> String {
        match self {
            Self::Earned => t!("star-earned"),
            Self::Missed => t!("star-missed"),
            Self::MissedAtShot(shot) => t!("star-missed-at", shot = shot),
            Self::LostToHint => t!("star-lost-to-hint"),
        }
    }
}

/// These words tell the machine's secret rule.
impl Wording for Machine {
    fn words(&self) -> String {
        match *self {
            Self::Loop(ref weapons) => {
                t!("machine-loop", weapons = in_order(weapons.iter().copied()))
            }
            Self::Echo { delay, step } => {
                t!("machine-echo", step = step_case(step), rounds = delay)
            }
            Self::Stubborn { losses, step } => {
                t!("machine-stubborn", step = step_case(step), losses = losses)
            }
            Self::Counter(step) => t!("machine-counter", step = step_case(step)),
            Self::SecondGuesser { losses, step } => {
                t!("machine-second-guesser", step = step_case(step), losses = losses)
            }
        }
    }
}

/// Names the case of `$step`.
fn step_case(step: Step) -> &'static str {
    match step {
        Step::Same => "same",
        Step::ToWhatBeatsIt => "beats",
        Step::ToWhatItBeats => "loses",
    }
}

/// A screen reader gets this in place of the wreck's marks on the board.
pub(crate) fn wreck(number: usize, fleet: &Fleet) -> String {
    let ships = fleet.ships().iter().map(|ship| {
        let mut cells = ship.cells().iter().map(|cell| write_position(fleet.rules(), cell));
        t!("wreck-ship", ship = ship.kind().words(), from = cells.next(), to = cells.last())
    });
    t!("wreck", number = number, ships = series(ships))
}

/// A screen reader gets this in place of the raid's marks on the board.
pub(crate) fn first_shots(rules: Rules, aims: &[Cell]) -> String {
    let positions: Vec<String> = aims.iter().map(|&aim| write_position(rules, aim)).collect();
    t!("raid-first-shots", positions = positions.join("; "))
}
