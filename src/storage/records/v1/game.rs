//! A game as version 1 stored it.

use serde::Deserialize;
use serde_with::serde_as;

use super::{FromV1, captions, match_length};
use crate::battleship::game::Move;
use crate::battleship::opponents::{BattleshipOpponent, HidingTable};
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
use crate::storage::records::{AsText, GameRecord};

#[serde_as]
#[derive(Deserialize)]
pub(in crate::storage) struct GameV1 {
    #[serde_as(as = "AsText")]
    id: GameId,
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

#[serde_as]
#[derive(Deserialize)]
struct RpsV1 {
    opponent: RpsOpponent,
    first_to: usize,
    player: String,
    computer: String,
    #[serde_as(as = "Vec<AsText>")]
    nonces: Vec<Nonce>,
    last_reason: Option<String>,
    sealed_weapon: Option<Weapon>,
    #[serde_as(as = "Option<AsText>")]
    sealed_nonce: Option<Nonce>,
    sealed_reason: Option<String>,
}

impl RpsV1 {
    fn convert(self) -> Option<RpsRecord> {
        let reason = self.sealed_reason.as_deref().and_then(captions::read);
        Some(RpsRecord {
            opponent: Some(self.opponent),
            length: Some(match_length(self.first_to)?),
            mind_test: false,
            mission: None,
            rounds: read_rounds(&self.player, &self.computer)?,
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

#[serde_as]
#[derive(Deserialize)]
struct BattleshipV1 {
    rules: Rules,
    mode: String,
    opponent: Option<BattleshipOpponent>,
    #[serde_as(as = "Option<AsText>")]
    nonce: Option<Nonce>,
    #[serde_as(as = "Option<AsText>")]
    day: Option<Day>,
    /// There was a draft only while a fleet was being placed.
    draft: Option<String>,
    first_fleet: Option<String>,
    second_fleet: Option<String>,
    shots: String,
    /// The seat that resigned, 1 or 2. It is 0 if neither did.
    resigned: usize,
    hints: u16,
}

impl BattleshipV1 {
    fn convert(self) -> Option<PlayRecord> {
        let moves = self.moves()?;
        if self.draft.is_some() && !moves.is_empty() {
            return None;
        }
        let (setup, first_fleet) = match (self.mode.as_str(), self.draft.as_deref()) {
            ("computer", _) => (SetupRecord::Computer(self.opponent?), self.first_fleet),
            ("pass-and-play", _) => (SetupRecord::PassAndPlay, self.first_fleet),
            ("challenge", Some(_)) => (SetupRecord::Challenge, None),
            ("challenge-linked", Some(draft)) => {
                let fleet = read_fleet(Rules::Plus, draft)?;
                return Some(PlayRecord::Sent(Link::Fleet(fleet)));
            }
            ("challenge", None) => (SetupRecord::FriendHunt, self.first_fleet),
            ("daily", None) => (SetupRecord::Daily(self.day?), self.first_fleet),
            ("practice", None) => (SetupRecord::Practice(self.opponent), self.first_fleet),
            _ => return None,
        };
        match self.draft {
            Some(draft) => Some(PlayRecord::Placing(PlacingRecord {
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
                search: None,
                hiding_table: HidingTable::Berths,
                islands: None,
                habit: None,
                dealt: Vec::new(),
                moves,
            })),
        }
    }

    /// Only the number of hints was kept, so they go first.
    fn moves(&self) -> Option<Vec<Move>> {
        let mut moves = vec![Move::Hint; self.hints.into()];
        for aim in self.shots.split_terminator(' ') {
            moves.push(Move::Fire(read_position(self.rules, aim).ok()?));
        }
        match self.resigned {
            0 => {}
            1 => moves.push(Move::Resign(Seat::First)),
            2 => moves.push(Move::Resign(Seat::Second)),
            _ => return None,
        }
        Some(moves)
    }
}
