//! Which stars a finished try has earned.

use super::{AimingRule, Mission};
use crate::battleship::game::BattleshipGame;
use crate::battleship::rules::{FleetBoard, Ship, ShipKind};
use crate::rps::game::{RUN_TO_CRACK, RpsGame};

pub(crate) const STARS: usize = 3;

/// What a star is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Star {
    SinkWithin(usize),
    Aim(AimingRule),
    StayAfloat,
    LoseNoShip,
    TakeNoHit,
    KeepCarrier,
    KeepCarrierUnhit,
    Win(usize),
    WinInARow(usize),
    Crack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StarResult {
    Earned,
    Missed,
    /// The first shot that broke a rule of aim has this number in the log.
    MissedAtShot(usize),
    /// A hint would have shown the skill, so a try with one earns only the first star.
    LostToHint,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub(crate) mission: &'static Mission,
    /// These are in the order of `Mission::stars`.
    pub(crate) results: [StarResult; STARS],
}

impl Report {
    /// Returns `None` for a game that is no mission, or is not over.
    pub(crate) fn of_battle(game: &BattleshipGame) -> Option<Self> {
        let mission = Mission::of_battle(game.facts())?;
        game.battle().winner()?;
        let inherited_shots = game.facts().inherited_shots;
        let target = game.battle().enemy_board();
        let board = target.targeting();
        let judge = |star: Star| match star {
            Star::SinkWithin(_) => earned_if(board.is_cleared()),
            Star::Aim(_) if game.hints() > 0 => StarResult::LostToHint,
            Star::Aim(rule) => judge_aim(rule, target, inherited_shots),
            Star::StayAfloat => earned_if(!board.is_cleared()),
            Star::LoseNoShip => earned_if(board.sunk().is_empty()),
            Star::TakeNoHit => earned_if(board.hits().is_empty()),
            Star::KeepCarrier => earned_if(!board.sunk().iter().any(is_carrier)),
            Star::KeepCarrierUnhit => {
                let is_hit = |ship: &Ship| ship.cells().intersects(board.hits());
                earned_if(
                    !target.fleet().ships().iter().any(|ship| is_carrier(ship) && is_hit(ship)),
                )
            }
            Star::Win(_) | Star::WinInARow(_) | Star::Crack => StarResult::Missed,
        };
        Some(Self::new(mission, mission.stars().map(judge)))
    }

    /// Returns `None` for a game that is no mission, or is not over.
    pub(crate) fn of_rounds(game: &RpsGame) -> Option<Self> {
        let mission = Mission::of_rounds(game.setup())?;
        game.outcome()?;
        let score = game.score();
        let is_cracked = score.longest_run >= RUN_TO_CRACK;
        let judge = |star: Star| match star {
            // Cracking the machine ends the game, perhaps before there are this many wins.
            Star::Win(wins) => earned_if(score.wins >= wins || is_cracked),
            Star::WinInARow(wins) => earned_if(score.longest_run >= wins),
            Star::Crack => earned_if(is_cracked),
            _ => StarResult::Missed,
        };
        Some(Self::new(mission, mission.stars().map(judge)))
    }

    /// A try that does not finish the mission earns no star.
    fn new(mission: &'static Mission, mut results: [StarResult; STARS]) -> Self {
        if results[0] != StarResult::Earned {
            for result in results.iter_mut().filter(|result| **result == StarResult::Earned) {
                *result = StarResult::Missed;
            }
        }
        Self { mission, results }
    }

    pub(crate) fn stars_earned(&self) -> usize {
        self.results.iter().filter(|&&result| result == StarResult::Earned).count()
    }
}

fn earned_if(is_earned: bool) -> StarResult {
    if is_earned { StarResult::Earned } else { StarResult::Missed }
}

fn is_carrier(ship: &Ship) -> bool {
    ship.kind() == ShipKind::Carrier
}

fn judge_aim(rule: AimingRule, target: &FleetBoard, inherited_shots: usize) -> StarResult {
    let mut board = target.targeting().after(inherited_shots);
    for shot in target.targeting().shots().iter().skip(inherited_shots) {
        if !rule.allows(shot.aim, &board) {
            return StarResult::MissedAtShot(board.shots().len() + 1);
        }
        board.record(shot.clone());
    }
    StarResult::Earned
}
