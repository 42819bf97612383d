//! What the opponents say. Each puts the same fact in its own words.

use super::{Wording, t};
use crate::app::presence::{BattleRemark, RoundRemark};
use crate::battleship::opponents::BattleshipOpponent;
use crate::rps::opponents::RpsOpponent;

pub(crate) fn in_battle(opponent: BattleshipOpponent, remark: BattleRemark) -> String {
    let who = match opponent {
        BattleshipOpponent::Cadet => "cadet",
        BattleshipOpponent::Captain => "captain",
        BattleshipOpponent::Admiral => "admiral",
    };
    match remark {
        BattleRemark::Greeting(fleets) => t!("says-battle-greeting", who = who, fleets = fleets),
        BattleRemark::FirstHit => t!("says-first-hit", who = who),
        BattleRemark::Sank(ship) => t!("says-sank", who = who, ship = ship.words()),
        BattleRemark::Lost(ship) => t!("says-lost-ship", who = who, ship = ship.words()),
        BattleRemark::MissedInARow(shots) => t!("says-missed", who = who, shots = shots),
        BattleRemark::Won(shots) => t!("says-battle-won", who = who, shots = shots),
        BattleRemark::Beaten(shots) => t!("says-battle-beaten", who = who, shots = shots),
    }
}

pub(crate) fn in_rounds(opponent: RpsOpponent, remark: RoundRemark) -> String {
    let who = match opponent {
        RpsOpponent::Tally => "tally",
        RpsOpponent::Dice => "dice",
        RpsOpponent::MindReader => "mind-reader",
    };
    match remark {
        RoundRemark::Greeting(games) => t!("says-rounds-greeting", who = who, games = games),
        RoundRemark::Foresaw(weapon) => t!("says-foresaw", who = who, weapon = weapon.words()),
        RoundRemark::Misjudged(weapon) => t!("says-misjudged", who = who, weapon = weapon.words()),
        RoundRemark::WasLucky => t!("says-lucky", who = who),
        RoundRemark::Won => t!("says-rounds-won", who = who),
        RoundRemark::Beaten => t!("says-rounds-beaten", who = who),
    }
}
