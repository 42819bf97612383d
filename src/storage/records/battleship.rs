//! Battleship as it is stored, while the fleets are placed and afterwards.

use serde::{Deserialize, Serialize};

use super::Spelt;
use crate::accounts::UserName;
use crate::battleship::game::{
    BattleshipGame, Dealt, Fleets, LaidFleet, Move, Placing, Purpose, Setup,
};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Fleet, Orientation, Rules, ShipInHand, ShipKind};
use crate::calendar::Day;
use crate::duels::Duel;
use crate::notation::{read_draft, read_fleet, read_fleets, write_draft, write_fleets};
use crate::people::{DuelId, Role};
use crate::seal::Nonce;
use crate::storage::Game;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SetupRecord {
    Computer(Spelt<BattleshipOpponent>),
    PassAndPlay,
    /// Pass and play, with a name or two.
    Neighbours([Option<Spelt<UserName>>; 2]),
    Challenge,
    Reply(Spelt<DuelId>),
    Rematch(Spelt<DuelId>),
    FriendHunt,
    Duel(Spelt<Role>, Spelt<Duel>),
    Daily(Spelt<Day>),
    LateDaily(Spelt<Day>),
    Practice(Option<Spelt<BattleshipOpponent>>),
    TakenOver(Option<Spelt<BattleshipOpponent>>),
}

impl SetupRecord {
    fn of(setup: &Setup) -> Self {
        match setup.clone() {
            Setup::Computer(opponent) => Self::Computer(Spelt(opponent)),
            Setup::PassAndPlay([None, None]) => Self::PassAndPlay,
            Setup::PassAndPlay(names) => Self::Neighbours(names.map(|name| name.map(Spelt))),
            Setup::Challenge(Purpose::Challenge) => Self::Challenge,
            Setup::Challenge(Purpose::Reply(duel)) => Self::Reply(Spelt(duel)),
            Setup::Challenge(Purpose::Rematch(duel)) => Self::Rematch(Spelt(duel)),
            Setup::FriendHunt => Self::FriendHunt,
            Setup::Duel(role, duel) => Self::Duel(Spelt(role), Spelt(Duel::Battle(*duel))),
            Setup::Daily { day, is_late: false } => Self::Daily(Spelt(day)),
            Setup::Daily { day, is_late: true } => Self::LateDaily(Spelt(day)),
            Setup::Practice { hider, is_taken_over: false } => Self::Practice(hider.map(Spelt)),
            Setup::Practice { hider, is_taken_over: true } => Self::TakenOver(hider.map(Spelt)),
        }
    }

    fn open(self) -> Option<Setup> {
        Some(match self {
            Self::Computer(Spelt(opponent)) => Setup::Computer(opponent),
            Self::PassAndPlay => Setup::PassAndPlay([None, None]),
            Self::Neighbours(names) => Setup::PassAndPlay(names.map(|name| name.map(Spelt::value))),
            Self::Challenge => Setup::Challenge(Purpose::Challenge),
            Self::Reply(Spelt(duel)) => Setup::Challenge(Purpose::Reply(duel)),
            Self::Rematch(Spelt(duel)) => Setup::Challenge(Purpose::Rematch(duel)),
            Self::FriendHunt => Setup::FriendHunt,
            Self::Duel(Spelt(role), Spelt(duel)) => {
                let Game::Battle(game) = Game::of_duel(role, duel)? else { return None };
                game.setup().clone()
            }
            Self::Daily(Spelt(day)) => Setup::Daily { day, is_late: false },
            Self::LateDaily(Spelt(day)) => Setup::Daily { day, is_late: true },
            Self::Practice(hider) => {
                Setup::Practice { hider: hider.map(Spelt::value), is_taken_over: false }
            }
            Self::TakenOver(hider) => {
                Setup::Practice { hider: hider.map(Spelt::value), is_taken_over: true }
            }
        })
    }
}

/// Its fleets are text, since they can be read only once the rules are known.
#[derive(Serialize, Deserialize)]
pub(super) struct PlacingRecord {
    pub(super) setup: SetupRecord,
    pub(super) rules: Spelt<Rules>,
    pub(super) finished_fleet: Option<String>,
    pub(super) draft: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) dealt: DealtRecord,
    /// Only where it is not the one that the draft suggests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hand: Option<(Spelt<ShipKind>, Spelt<Orientation>)>,
}

impl PlacingRecord {
    pub(super) fn of(placing: &Placing) -> Self {
        let dealt = match placing.finished() {
            Some(first) => Dealt { first: first.is_dealt, second: placing.is_dealt() },
            None => Dealt { first: placing.is_dealt(), second: false },
        };
        Self {
            setup: SetupRecord::of(placing.setup()),
            rules: Spelt(placing.draft().rules()),
            finished_fleet: placing.finished().map(|first| first.fleet.write()),
            draft: write_draft(placing.draft()),
            dealt: write_dealt(dealt),
            hand: Some(placing.hand())
                .filter(|&hand| hand != ShipInHand::new(placing.draft()))
                .map(|hand| (Spelt(hand.class.kind), Spelt(hand.orientation))),
        }
    }

    pub(super) fn open(self) -> Option<Placing> {
        let Spelt(rules) = self.rules;
        let dealt = read_dealt(&self.dealt);
        let draft = read_draft(rules, &self.draft)?;
        let finished = match self.finished_fleet {
            Some(text) => {
                Some(LaidFleet { fleet: read_fleet(rules, &text)?, is_dealt: dealt.first })
            }
            None => None,
        };
        let mut placing = Placing::restore(self.setup.open()?, finished, draft)?;
        if dealt.includes(placing.seat()) {
            placing.deal(&Fleet::from_draft(placing.draft()).ok()?);
        }
        if let Some((Spelt(kind), Spelt(orientation))) = self.hand {
            placing.set_hand(ShipInHand { class: rules.class(kind)?, orientation });
        }
        Some(placing)
    }
}

/// Its fleets are text, since they can be read only once the rules are known.
#[derive(Serialize, Deserialize)]
pub(super) struct BattleRecord {
    pub(super) setup: SetupRecord,
    pub(super) rules: Spelt<Rules>,
    pub(super) first_fleet: Option<String>,
    pub(super) second_fleet: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) dealt: DealtRecord,
    pub(super) nonce: Option<Spelt<Nonce>>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) recalled: String,
    pub(super) moves: Spelt<Vec<Move>>,
}

impl BattleRecord {
    pub(super) fn of(game: &BattleshipGame) -> Self {
        let fleets = game.fleets();
        Self {
            setup: SetupRecord::of(game.setup()),
            rules: Spelt(game.rules()),
            first_fleet: fleets.first.as_ref().map(Fleet::write),
            second_fleet: fleets.second.write(),
            dealt: write_dealt(fleets.dealt),
            nonce: fleets.nonce.map(Spelt),
            recalled: write_fleets(&fleets.recalled),
            moves: Spelt(game.moves().to_vec()),
        }
    }

    pub(super) fn open(self) -> Option<BattleshipGame> {
        let Spelt(rules) = self.rules;
        let fleets = Fleets {
            first: match self.first_fleet {
                Some(text) => Some(read_fleet(rules, &text)?),
                None => None,
            },
            second: read_fleet(rules, &self.second_fleet)?,
            nonce: self.nonce.map(Spelt::value),
            recalled: read_fleets(rules, &self.recalled)?,
            dealt: read_dealt(&self.dealt),
        };
        BattleshipGame::replay(self.setup.open()?, fleets, self.moves.0)
    }
}

/// The seats, 1 and 2, whose fleets were dealt.
type DealtRecord = Vec<u8>;

fn write_dealt(dealt: Dealt) -> DealtRecord {
    [dealt.first.then_some(1), dealt.second.then_some(2)].into_iter().flatten().collect()
}

fn read_dealt(seats: &[u8]) -> Dealt {
    Dealt { first: seats.contains(&1), second: seats.contains(&2) }
}
