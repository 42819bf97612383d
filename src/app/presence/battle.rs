//! An opponent in a battle. It is given the two targeting boards, which hold no ship afloat.

use super::{Mood, Presence};
use crate::battleship::rules::{Rules, ShipKind, Shot, TargetingBoard};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BattleRemark {
    /// With how many of the player's fleets it remembers.
    Greeting(usize),
    FirstHit,
    Sank(ShipKind),
    Lost(ShipKind),
    MissedInARow(usize),
    /// With its shots.
    Won(usize),
    /// With the player's shots.
    Beaten(usize),
}

impl Presence<BattleRemark> {
    /// `fired` has the opponent's shots, and `taken` the player's.
    pub(in crate::app) fn in_battle(
        fired: &TargetingBoard,
        taken: &TargetingBoard,
        remembered: usize,
    ) -> Self {
        let has_replied = fired.shots().len() == taken.shots().len();
        let reply = fired.shots().last().filter(|_| has_replied);
        let sunk_by = |shot: Option<&Shot>| Some(shot?.sunk.first()?.kind());
        let misses = fired.shots().iter().rev().take_while(|shot| !shot.is_hit()).count();
        let is_hit = reply.is_some_and(Shot::is_hit);
        let (mood, remark) = if taken.is_cleared() {
            (Mood::Beaten, Some(BattleRemark::Beaten(taken.shots().len())))
        } else if fired.is_cleared() {
            (Mood::Pleased, Some(BattleRemark::Won(fired.shots().len())))
        } else if taken.shots().is_empty() {
            (Mood::Calm, Some(BattleRemark::Greeting(remembered)))
        } else if let Some(ship) = sunk_by(reply) {
            (Mood::Pleased, Some(BattleRemark::Sank(ship)))
        } else if let Some(ship) = sunk_by(taken.shots().last()) {
            (Mood::Worried, Some(BattleRemark::Lost(ship)))
        } else if is_hit {
            let is_first = reply.is_some_and(|shot| shot.hits == fired.hits());
            (Mood::Pleased, is_first.then_some(BattleRemark::FirstHit))
        } else {
            let mood = if taken.open_hits().is_empty() { Mood::Calm } else { Mood::Worried };
            let is_dry = has_replied && misses == dry_spell(fired.rules());
            (mood, is_dry.then_some(BattleRemark::MissedInARow(misses)))
        };
        Self { mood, remark }
    }
}

/// So many misses in a row are worth a word.
fn dry_spell(rules: Rules) -> usize {
    match rules {
        Rules::Plus => 5,
        Rules::Classic => 10,
    }
}
