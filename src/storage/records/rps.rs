//! Rock Paper Scissors as it is stored.

use serde::{Deserialize, Serialize};

use super::by_id;
use crate::rps::game::{MatchLength, RpsGame, Secret};
use crate::rps::opponents::{Choice, RpsOpponent};
use crate::rps::rules::{Round, Weapon};
use crate::seal::Nonce;

#[derive(Serialize, Deserialize)]
pub(super) struct RpsRecord {
    opponent: String,
    first_to: u32,
    player: String,
    computer: String,
    nonces: Vec<String>,
    last_reason: Option<String>,
    /// The next round's weapon, with its nonce and reason. A finished game has none.
    sealed_weapon: Option<String>,
    sealed_nonce: Option<String>,
    sealed_reason: Option<String>,
}

impl RpsRecord {
    pub(super) fn of(game: &RpsGame) -> Self {
        let (nonces, secret) = game.secrets();
        let (player, computer) = write_rounds(game.rounds());
        Self {
            opponent: game.opponent().id().into(),
            first_to: write_goal(game.goal()),
            player,
            computer,
            nonces: nonces.iter().map(Nonce::to_string).collect(),
            last_reason: game.last_reason().map(String::from),
            sealed_weapon: secret.map(|secret| secret.choice.weapon.name().into()),
            sealed_nonce: secret.map(|secret| secret.nonce.to_string()),
            sealed_reason: secret.and_then(|secret| secret.choice.reason.clone()),
        }
    }

    pub(super) fn open(self) -> Option<RpsGame> {
        let secret = match (self.sealed_weapon, self.sealed_nonce) {
            (Some(weapon), Some(nonce)) => {
                let weapon = by_id(&Weapon::ALL, Weapon::name, &weapon)?;
                let choice = Choice { weapon, reason: self.sealed_reason };
                Some(Secret { choice, nonce: Nonce::parse(&nonce)? })
            }
            (None, None) => None,
            _ => return None,
        };
        RpsGame::restore(
            by_id(&RpsOpponent::ALL, RpsOpponent::id, &self.opponent)?,
            read_goal(self.first_to)?,
            Round::read_all(&self.player, &self.computer)?,
            self.nonces.iter().map(|nonce| Nonce::parse(nonce)).collect::<Option<_>>()?,
            self.last_reason,
            secret,
        )
    }
}

/// The player's weapons and the computer's, a letter each.
pub(super) fn write_rounds(rounds: &[Round]) -> (String, String) {
    rounds.iter().map(|round| (round.player.letter(), round.computer.letter())).unzip()
}

/// 0 plays until the player quits.
pub(super) fn write_goal(goal: MatchLength) -> u32 {
    goal.wins().unwrap_or(0) as u32
}

pub(super) fn read_goal(wins: u32) -> Option<MatchLength> {
    MatchLength::ALL.into_iter().find(|&goal| write_goal(goal) == wins)
}
