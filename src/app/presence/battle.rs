//! An opponent's mood and remarks in a battle. It is given the two targeting boards, which hold no
//! ship afloat.

use super::{Mood, Presence};
use crate::battleship::rules::{ShipKind, Shot, TargetingBoard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BattleRemark {
    /// The opponent remembers this many of the player's fleets.
    Greeting(usize),
    FirstHit,
    Sank(ShipKind),
    Lost(ShipKind),
    MissedInARow(usize),
    /// The opponent won in this many shots.
    Won(usize),
    /// The player won in this many shots.
    Beaten(usize),
}

impl Presence<BattleRemark> {
    /// The cases are checked in order of importance, and the first that applies is used.
    pub(in crate::app) fn in_battle(
        opponents_shots: &TargetingBoard,
        players_shots: &TargetingBoard,
        count_fleets_remembered: impl FnOnce() -> usize,
    ) -> Self {
        if players_shots.is_cleared() {
            return Self::saying(Mood::Beaten, BattleRemark::Beaten(players_shots.shots().len()));
        }
        if opponents_shots.is_cleared() {
            return Self::saying(Mood::Pleased, BattleRemark::Won(opponents_shots.shots().len()));
        }
        let Some(players_shot) = players_shots.shots().last() else {
            return Self::saying(Mood::Calm, BattleRemark::Greeting(count_fleets_remembered()));
        };
        let has_replied = opponents_shots.shots().len() == players_shots.shots().len();
        let reply = if has_replied { opponents_shots.shots().last() } else { None };
        if let Some(ship) = reply.and_then(first_ship_sunk) {
            return Self::saying(Mood::Pleased, BattleRemark::Sank(ship));
        }
        if let Some(ship) = first_ship_sunk(players_shot) {
            return Self::saying(Mood::Worried, BattleRemark::Lost(ship));
        }
        if let Some(reply) = reply
            && reply.is_hit()
        {
            let is_first_hit = reply.hits == opponents_shots.hits();
            let remark = is_first_hit.then_some(BattleRemark::FirstHit);
            return Self { mood: Mood::Pleased, remark };
        }
        let mood = if players_shots.open_hits().is_empty() { Mood::Calm } else { Mood::Worried };
        let misses = opponents_shots.shots().iter().rev().take_while(|shot| !shot.is_hit()).count();
        if has_replied && misses == opponents_shots.rules().yardsticks().long_run_of_misses {
            return Self::saying(mood, BattleRemark::MissedInARow(misses));
        }
        Self::silent(mood)
    }
}

fn first_ship_sunk(shot: &Shot) -> Option<ShipKind> {
    shot.sunk.first().map(|ship| ship.kind())
}
