//! A version 1 game.

use std::iter::repeat_n;

use serde::Deserialize;

use super::{FromV1, captions, match_length};
use crate::battleship::game::Move;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Rules, Seat};
use crate::calendar::Day;
use crate::notation::{Link, read_fleet, read_position, read_rounds};
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::Weapon;
use crate::seal::Nonce;
use crate::storage::GameId;
use crate::storage::records::battleship::{BattleRecord, PlacingRecord, SetupRecord};
use crate::storage::records::game::PlayRecord;
use crate::storage::records::rps::{RpsRecord, SecretRecord};
use crate::storage::records::{GameRecord, Spelt};

#[derive(Deserialize)]
pub(in crate::storage) struct GameV1 {
    id: Spelt<GameId>,
    played: u64,
    rps: Option<RpsV1>,
    battleship: Option<BattleshipV1>,
}

impl FromV1 for GameRecord {
    type V1 = GameV1;

    fn from_v1(old: GameV1) -> Option<Self> {
        let game = match (old.rps, old.battleship) {
            (Some(rps), None) => PlayRecord::Rps(rps.convert()?),
            (None, Some(battleship)) => battleship.convert()?,
            (None, None) | (Some(_), Some(_)) => return None,
        };
        Some(Self { id: old.id, played: old.played, order: None, game })
    }
}

#[derive(Deserialize)]
struct RpsV1 {
    opponent: Spelt<RpsOpponent>,
    first_to: usize,
    player: String,
    computer: String,
    nonces: Vec<Spelt<Nonce>>,
    last_reason: Option<String>,
    sealed_weapon: Option<Spelt<Weapon>>,
    sealed_nonce: Option<Spelt<Nonce>>,
    sealed_reason: Option<String>,
}

impl RpsV1 {
    fn convert(self) -> Option<RpsRecord> {
        let reason = self.sealed_reason.as_deref().and_then(captions::read);
        Some(RpsRecord {
            opponent: self.opponent,
            length: match_length(self.first_to)?,
            rounds: Spelt(read_rounds(&self.player, &self.computer)?),
            nonces: self.nonces,
            last_reason: self.last_reason.as_deref().and_then(captions::read),
            sealed: match (self.sealed_weapon, self.sealed_nonce) {
                (Some(weapon), Some(nonce)) => Some(SecretRecord { weapon, nonce, reason }),
                (None, None) => None,
                (Some(_), None) | (None, Some(_)) => return None,
            },
            abandoned: None,
        })
    }
}

#[derive(Deserialize)]
struct BattleshipV1 {
    rules: Spelt<Rules>,
    mode: String,
    opponent: Option<Spelt<BattleshipOpponent>>,
    nonce: Option<Spelt<Nonce>>,
    day: Option<Spelt<Day>>,
    /// It was there only while a fleet was being placed.
    draft: Option<String>,
    first_fleet: Option<String>,
    second_fleet: Option<String>,
    shots: String,
    /// The seat, 1 or 2; or 0.
    resigned: usize,
    hints: u16,
}

impl BattleshipV1 {
    fn convert(self) -> Option<PlayRecord> {
        let moves = self.moves()?;
        let (setup, first_fleet) = match (self.mode.as_str(), self.draft.as_deref()) {
            ("computer", _) => (SetupRecord::Computer(self.opponent?), self.first_fleet),
            ("pass-and-play", _) => (SetupRecord::PassAndPlay, self.first_fleet),
            ("challenge", Some(_)) => (SetupRecord::Challenge, None),
            ("challenge-linked", Some(draft)) => {
                let fleet = read_fleet(Rules::Plus, draft).filter(|_| moves.is_empty())?;
                return Some(PlayRecord::Sent(Spelt(Link::Fleet(fleet))));
            }
            ("challenge", None) => (SetupRecord::FriendHunt, self.first_fleet),
            ("daily", None) => (SetupRecord::Daily(self.day?), self.first_fleet),
            ("practice", None) => (SetupRecord::Practice(self.opponent), self.first_fleet),
            _ => return None,
        };
        match self.draft {
            Some(draft) => moves.is_empty().then_some(PlayRecord::Placing(PlacingRecord {
                setup,
                rules: self.rules,
                finished_fleet: first_fleet,
                draft,
                dealt: Vec::new(),
                hand: None,
            })),
            None => Some(PlayRecord::Battle(BattleRecord {
                setup,
                rules: self.rules,
                first_fleet,
                second_fleet: self.second_fleet?,
                nonce: self.nonce,
                recalled: String::new(),
                dealt: Vec::new(),
                moves: Spelt(moves),
            })),
        }
    }

    /// Only the number of hints was kept, so they go first.
    fn moves(&self) -> Option<Vec<Move>> {
        let hints = repeat_n(Some(Move::Hint), self.hints.into());
        let shots = self.shots.split_terminator(' ');
        let shots = shots.map(|aim| read_position(self.rules.0, aim).ok().map(Move::Fire));
        let resigned = self.resigned.checked_sub(1).map(|seat| Seat::ALL.get(seat).copied());
        hints.chain(shots).chain(resigned.map(|seat| seat.map(Move::Resign))).collect()
    }
}
