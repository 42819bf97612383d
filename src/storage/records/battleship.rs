//! Battleship as it is stored, while the fleets are placed and afterwards.

use serde::{Deserialize, Serialize};

use super::Spelt;
use crate::accounts::UserName;
use crate::battleship::game::{BattleshipGame, Dealt, Fleets, Move, Placing, Purpose, Setup};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Fleet, Orientation, Rules, Seat, ShipInHand, ShipKind};
use crate::calendar::Day;
use crate::duels::Duel;
use crate::notation::{read_draft, write_draft};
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
            Setup::Practice { hider } => Self::Practice(hider.map(Spelt)),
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
            Self::Practice(hider) => Setup::Practice { hider: hider.map(Spelt::value) },
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct PlacingRecord {
    pub(super) setup: SetupRecord,
    pub(super) rules: Spelt<Rules>,
    pub(super) finished_fleet: Option<Spelt<Fleet>>,
    /// It can be read only once the rules are known.
    pub(super) draft: String,
    /// Only where it is not the one that the draft suggests.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hand: Option<(Spelt<ShipKind>, Spelt<Orientation>)>,
}

impl PlacingRecord {
    pub(super) fn of(placing: &Placing) -> Self {
        Self {
            setup: SetupRecord::of(placing.setup()),
            rules: Spelt(placing.draft().rules()),
            finished_fleet: placing.finished().cloned().map(Spelt),
            draft: write_draft(placing.draft()),
            hand: Some(placing.hand())
                .filter(|&hand| hand != ShipInHand::new(placing.draft()))
                .map(|hand| (Spelt(hand.class.kind), Spelt(hand.orientation))),
        }
    }

    pub(super) fn open(self) -> Option<Placing> {
        let draft = read_draft(self.rules.0, &self.draft)?;
        let finished = self.finished_fleet.map(Spelt::value);
        let mut placing = Placing::restore(self.setup.open()?, finished, draft)?;
        if let Some((Spelt(kind), Spelt(orientation))) = self.hand {
            placing.set_hand(ShipInHand { class: self.rules.0.class(kind)?, orientation });
        }
        Some(placing)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct BattleRecord {
    pub(super) setup: SetupRecord,
    pub(super) first_fleet: Option<Spelt<Fleet>>,
    pub(super) second_fleet: Spelt<Fleet>,
    pub(super) nonce: Option<Spelt<Nonce>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) recalled: Option<Spelt<Vec<Fleet>>>,
    /// The seats, 1 and 2, whose fleets were dealt.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) dealt: Vec<u8>,
    pub(super) moves: Spelt<Vec<Move>>,
}

impl BattleRecord {
    pub(super) fn of(game: &BattleshipGame) -> Self {
        let Fleets { first, second, nonce, recalled, dealt } = game.fleets().clone();
        Self {
            setup: SetupRecord::of(game.setup()),
            first_fleet: first.map(Spelt),
            second_fleet: Spelt(second),
            nonce: nonce.map(Spelt),
            recalled: (!recalled.is_empty()).then_some(Spelt(recalled)),
            dealt: (1..).zip(Seat::ALL).filter(|it| dealt.includes(it.1)).map(|it| it.0).collect(),
            moves: Spelt(game.moves().to_vec()),
        }
    }

    pub(super) fn open(self) -> Option<BattleshipGame> {
        let fleets = Fleets {
            first: self.first_fleet.map(Spelt::value),
            second: self.second_fleet.0,
            nonce: self.nonce.map(Spelt::value),
            recalled: self.recalled.map(Spelt::value).unwrap_or_default(),
            dealt: Dealt { first: self.dealt.contains(&1), second: self.dealt.contains(&2) },
        };
        BattleshipGame::replay(self.setup.open()?, fleets, self.moves.0)
    }
}
