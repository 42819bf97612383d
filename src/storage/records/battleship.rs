//! Battleship as it is stored, while the fleets are placed and afterwards.

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::AsText;
use super::mission::MissionRecord;
use crate::accounts::UserName;
use crate::battleship::game::DailyKind::{Plain, Sonar};
use crate::battleship::game::{
    BattleshipGame, Dealt, Fleets, LaidFleet, LinkPurpose, Move, Placing, Setup, Table,
};
use crate::battleship::opponents::{BattleshipOpponent, HidingTable, SearchNumber};
use crate::battleship::rules::{
    CellSet, Fleet, HidingHabit, Orientation, Rules, Sea, ShipInHand, ShipKind,
};
use crate::calendar::Day;
use crate::duels::Duel;
use crate::notation::{read_draft, read_fleet, read_fleets, write_draft, write_fleets};
use crate::people::{DuelId, Role};
use crate::seal::Nonce;
use crate::storage::Game;

#[serde_as]
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum SetupRecord {
    Computer(BattleshipOpponent),
    PassAndPlay,
    /// This is pass and play in which at least one player has given a name.
    Neighbours(#[serde_as(as = "[Option<AsText>; 2]")] [Option<UserName>; 2]),
    /// This is a rematch in pass and play, with each player's wins so far.
    Series(#[serde_as(as = "[Option<AsText>; 2]")] [Option<UserName>; 2], [u32; 2]),
    Challenge,
    Reply(#[serde_as(as = "AsText")] DuelId),
    Rematch(#[serde_as(as = "AsText")] DuelId),
    FriendHunt,
    Duel(Role, #[serde_as(as = "AsText")] Duel),
    Daily(#[serde_as(as = "AsText")] Day),
    LateDaily(#[serde_as(as = "AsText")] Day),
    SonarDaily(#[serde_as(as = "AsText")] Day),
    LateSonarDaily(#[serde_as(as = "AsText")] Day),
    Practice(Option<BattleshipOpponent>),
    TakenOver(Option<BattleshipOpponent>),
    Mission(MissionRecord),
}

impl SetupRecord {
    fn of(setup: &Setup) -> Self {
        match setup.clone() {
            Setup::Computer(opponent) => Self::Computer(opponent),
            Setup::PassAndPlay(Table { names: [None, None], wins: [0, 0] }) => Self::PassAndPlay,
            Setup::PassAndPlay(Table { names, wins: [0, 0] }) => Self::Neighbours(names),
            Setup::PassAndPlay(Table { names, wins }) => Self::Series(names, wins),
            Setup::Challenge(LinkPurpose::Challenge) => Self::Challenge,
            Setup::Challenge(LinkPurpose::Reply(duel)) => Self::Reply(duel),
            Setup::Challenge(LinkPurpose::Rematch(duel)) => Self::Rematch(duel),
            Setup::FriendHunt => Self::FriendHunt,
            Setup::Duel(role, duel) => Self::Duel(role, Duel::Battle(*duel)),
            Setup::Daily { daily, is_late } => match (daily.kind, is_late) {
                (Plain, false) => Self::Daily(daily.day),
                (Plain, true) => Self::LateDaily(daily.day),
                (Sonar, false) => Self::SonarDaily(daily.day),
                (Sonar, true) => Self::LateSonarDaily(daily.day),
            },
            Setup::Practice { hider, is_taken_over: false } => Self::Practice(hider),
            Setup::Practice { hider, is_taken_over: true } => Self::TakenOver(hider),
            Setup::Mission(name, terms) => Self::Mission(MissionRecord::of(name, terms)),
        }
    }

    fn open(self, rules: Rules) -> Option<Setup> {
        Some(match self {
            Self::Computer(opponent) => Setup::Computer(opponent),
            Self::PassAndPlay => Setup::PassAndPlay(Table::default()),
            Self::Neighbours(names) => Setup::PassAndPlay(Table { names, wins: [0, 0] }),
            Self::Series(names, wins) => Setup::PassAndPlay(Table { names, wins }),
            Self::Challenge => Setup::Challenge(LinkPurpose::Challenge),
            Self::Reply(duel) => Setup::Challenge(LinkPurpose::Reply(duel)),
            Self::Rematch(duel) => Setup::Challenge(LinkPurpose::Rematch(duel)),
            Self::FriendHunt => Setup::FriendHunt,
            Self::Duel(role, duel) => {
                let Game::Battle(game) = Game::of_duel(role, duel)? else { return None };
                game.setup().clone()
            }
            Self::Daily(day) => Setup::Daily { daily: Plain.on(day), is_late: false },
            Self::LateDaily(day) => Setup::Daily { daily: Plain.on(day), is_late: true },
            Self::SonarDaily(day) => Setup::Daily { daily: Sonar.on(day), is_late: false },
            Self::LateSonarDaily(day) => Setup::Daily { daily: Sonar.on(day), is_late: true },
            Self::Practice(hider) => Setup::Practice { hider, is_taken_over: false },
            Self::TakenOver(hider) => Setup::Practice { hider, is_taken_over: true },
            Self::Mission(record) => record.open(rules)?,
        })
    }
}

/// The fleets stay as text here, since they can be read only once the rules are known.
#[derive(Serialize, Deserialize)]
pub(super) struct PlacingRecord {
    pub(super) setup: SetupRecord,
    pub(super) rules: Rules,
    pub(super) finished_fleet: Option<String>,
    pub(super) draft: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) dealt: DealtRecord,
    /// The selected ship and its orientation. It is stored only if it differs from
    /// `ShipInHand::new`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) hand: Option<(ShipKind, Orientation)>,
}

impl PlacingRecord {
    pub(super) fn of(placing: &Placing) -> Self {
        let dealt = match placing.finished() {
            Some(first) => Dealt { first: first.is_dealt, second: placing.is_dealt() },
            None => Dealt { first: placing.is_dealt(), second: false },
        };
        let hand = placing.hand();
        let is_chosen = hand != ShipInHand::new(placing.draft());
        Self {
            setup: SetupRecord::of(placing.setup()),
            rules: placing.draft().rules(),
            finished_fleet: placing.finished().map(|first| first.fleet.to_notation()),
            draft: write_draft(placing.draft()),
            dealt: write_dealt(dealt),
            hand: is_chosen.then_some((hand.class.kind, hand.orientation)),
        }
    }

    pub(super) fn open(self) -> Option<Placing> {
        let rules = self.rules;
        let dealt = read_dealt(&self.dealt);
        let draft = read_draft(rules, &self.draft)?;
        let finished = match self.finished_fleet {
            Some(text) => {
                Some(LaidFleet { fleet: read_fleet(rules, &text)?, is_dealt: dealt.first })
            }
            None => None,
        };
        let mut placing = Placing::restore(self.setup.open(rules)?, finished, draft)?;
        if dealt.includes(placing.seat()) {
            placing.deal(&Fleet::from_draft(placing.draft()).ok()?);
        }
        if let Some((kind, orientation)) = self.hand {
            placing.set_hand(ShipInHand { class: rules.class(kind)?, orientation });
        }
        Some(placing)
    }
}

/// The fleets stay as text here, since they can be read only once the rules are known.
#[serde_as]
#[derive(Serialize, Deserialize)]
pub(super) struct BattleRecord {
    pub(super) setup: SetupRecord,
    pub(super) rules: Rules,
    pub(super) first_fleet: Option<String>,
    pub(super) second_fleet: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) dealt: DealtRecord,
    #[serde_as(as = "Option<AsText>")]
    pub(super) nonce: Option<Nonce>,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub(super) recalled: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) search: Option<SearchNumber>,
    #[serde(default, skip_serializing_if = "HidingTable::is_default")]
    pub(super) hiding_table: HidingTable,
    #[serde_as(as = "Option<AsText>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) islands: Option<CellSet>,
    #[serde_as(as = "Option<AsText>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) habit: Option<HidingHabit>,
    #[serde_as(as = "AsText")]
    pub(super) moves: Vec<Move>,
}

impl BattleRecord {
    pub(super) fn of(game: &BattleshipGame) -> Self {
        let fleets = game.fleets();
        Self {
            setup: SetupRecord::of(game.setup()),
            rules: game.rules(),
            first_fleet: fleets.first.as_ref().map(Fleet::to_notation),
            second_fleet: fleets.second.to_notation(),
            dealt: write_dealt(fleets.dealt),
            nonce: fleets.nonce,
            recalled: write_fleets(&fleets.recalled),
            search: fleets.search,
            hiding_table: fleets.hiding_table,
            islands: (!fleets.sea.islands.is_empty()).then_some(fleets.sea.islands),
            habit: fleets.sea.habit,
            moves: game.moves().to_vec(),
        }
    }

    pub(super) fn open(self) -> Option<BattleshipGame> {
        let rules = self.rules;
        let fleets = Fleets {
            first: match self.first_fleet {
                Some(text) => Some(read_fleet(rules, &text)?),
                None => None,
            },
            second: read_fleet(rules, &self.second_fleet)?,
            nonce: self.nonce,
            recalled: read_fleets(rules, &self.recalled)?,
            search: self.search,
            hiding_table: self.hiding_table,
            dealt: read_dealt(&self.dealt),
            sea: Sea { islands: self.islands.unwrap_or_default(), habit: self.habit },
        };
        BattleshipGame::replay(self.setup.open(rules)?, fleets, self.moves)
    }
}

/// The seats, 1 and 2, whose fleets were dealt.
type DealtRecord = Vec<u8>;

fn write_dealt(dealt: Dealt) -> DealtRecord {
    let mut seats = Vec::new();
    if dealt.first {
        seats.push(1);
    }
    if dealt.second {
        seats.push(2);
    }
    seats
}

fn read_dealt(seats: &[u8]) -> Dealt {
    Dealt { first: seats.contains(&1), second: seats.contains(&2) }
}
