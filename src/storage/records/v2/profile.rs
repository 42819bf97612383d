//! A profile as version 2 stored it. Its counts were bare numbers, and what the opponents knew had
//! no dates.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_with::serde_as;

use super::{FromV2, rules_of};
use crate::accounts::UserName;
use crate::battleship::game::Move;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::calendar::Day;
use crate::goals::{Goal, Opponent};
use crate::people::PersonId;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::{MatchLength, Round};
use crate::storage::GameId;
use crate::storage::records::counter::CounterRecord;
use crate::storage::records::game_kind::GameKindRecord;
use crate::storage::records::ladder::LadderRecord;
use crate::storage::records::memory::MemoryRecord;
use crate::storage::records::puzzles::{OpenPuzzleRecord, PuzzlesRecord};
use crate::storage::records::{AsText, ProfileRecord};

/// What is remembered from before there were dates is older than anything else.
const UNDATED: u64 = 0;

#[serde_as]
#[derive(Deserialize)]
pub(in crate::storage) struct ProfileV2 {
    #[serde_as(as = "BTreeMap<_, AsText>")]
    pub(in crate::storage::records) latest: BTreeMap<GameKindRecord, GameId>,
    pub(in crate::storage::records) rps_opponent: RpsOpponent,
    pub(in crate::storage::records) match_length: MatchLength,
    pub(in crate::storage::records) battleship_opponent: BattleshipOpponent,
    pub(in crate::storage::records) rules: Rules,
    #[serde_as(as = "Vec<AsText>")]
    pub(in crate::storage::records) recent_rounds: Vec<Vec<Round>>,
    pub(in crate::storage::records) recent_fleets: Vec<String>,
    pub(in crate::storage::records) games_finished: u32,
    pub(in crate::storage::records) last_order: u64,
    #[serde_as(as = "Option<(AsText, _)>")]
    pub(in crate::storage::records) streak: Option<(Day, u16)>,
    pub(in crate::storage::records) knows_of_backups: bool,
    #[serde(default)]
    pub(in crate::storage::records) knows_battleship: bool,
    #[serde_as(as = "Vec<(AsText, _)>")]
    pub(in crate::storage::records) accuracies: Vec<(GameId, u8)>,
    #[serde_as(as = "Vec<(AsText, _)>")]
    #[serde(default)]
    pub(in crate::storage::records) pars: Vec<(Day, u8)>,
    #[serde_as(as = "Vec<AsText>")]
    #[serde(default)]
    pub(in crate::storage::records) ids: Vec<PersonId>,
    #[serde_as(as = "Option<AsText>")]
    pub(in crate::storage::records) link_name: Option<UserName>,
    #[serde_as(as = "Vec<AsText>")]
    #[serde(default)]
    pub(in crate::storage::records) open_duels: Vec<GameId>,
    #[serde(default)]
    pub(in crate::storage::records) goals: Vec<Goal>,
    #[serde_as(as = "Vec<(AsText, _, _)>")]
    #[serde(default)]
    pub(in crate::storage::records) records: Vec<(Opponent, u32, u32)>,
    pub(in crate::storage::records) puzzles: Option<PuzzlesV2>,
}

#[serde_as]
#[derive(Deserialize)]
pub(in crate::storage::records) struct PuzzlesV2 {
    steps: u8,
    solved: u32,
    #[serde_as(as = "Vec<AsText>")]
    searched: Vec<GameId>,
    current: Option<OpenPuzzleV2>,
}

#[serde_as]
#[derive(Deserialize)]
struct OpenPuzzleV2 {
    fleet: String,
    #[serde_as(as = "AsText")]
    moves: Vec<Move>,
    #[serde_as(as = "Option<AsText>")]
    mistake: Option<Move>,
    #[serde(default)]
    hint: bool,
    #[serde_as(as = "Option<AsText>")]
    answer: Option<Move>,
}

impl FromV2 for ProfileRecord {
    type V2 = ProfileV2;

    fn from_v2(old: ProfileV2) -> Option<Self> {
        let fleet = |text: String| Some((UNDATED, rules_of(&text)?, text));
        let memory = MemoryRecord {
            rounds: old.recent_rounds.into_iter().map(|rounds| (UNDATED, rounds)).collect(),
            fleets: old.recent_fleets.into_iter().map(fleet).collect::<Option<_>>()?,
            ..MemoryRecord::default()
        };
        let record =
            |(opponent, won, lost)| (opponent, CounterRecord::Bare(won), CounterRecord::Bare(lost));
        let ladder = LadderRecord {
            goals: old.goals,
            records: old.records.into_iter().map(record).collect(),
            daily_wins: old.streak.into_iter().collect(),
            rated: Vec::new(),
            fewest_shots: Vec::new(),
            // Version 2 did not list the games that it counted, and kept only the latest streak.
            // The missing data is rebuilt from the saved games.
            is_behind: true,
        };
        Some(Self {
            latest: old.latest,
            rps_opponent: old.rps_opponent,
            match_length: old.match_length,
            battleship_opponent: old.battleship_opponent,
            rules: old.rules,
            memory,
            games_finished: old.games_finished,
            last_order: old.last_order,
            knows_of_backups: old.knows_of_backups,
            knows_battleship: old.knows_battleship,
            knows_sonar: false,
            accuracies: old.accuracies,
            pars: old.pars,
            ids: old.ids,
            link_name: old.link_name,
            open_duels: old.open_duels,
            ladder,
            puzzles: old.puzzles.map(PuzzlesV2::convert),
            unsent: Vec::new(),
            stars: Vec::new(),
            fewest_guessed: None,
        })
    }
}

impl PuzzlesV2 {
    fn convert(self) -> PuzzlesRecord {
        PuzzlesRecord {
            steps: self.steps,
            solved: CounterRecord::Bare(self.solved),
            searched: self.searched,
            current: self.current.and_then(OpenPuzzleV2::convert),
        }
    }
}

impl OpenPuzzleV2 {
    fn convert(self) -> Option<OpenPuzzleRecord> {
        Some(OpenPuzzleRecord {
            rules: rules_of(&self.fleet)?,
            fleet: self.fleet,
            moves: self.moves,
            mistake: self.mistake,
            hint: self.hint,
            answer: self.answer,
        })
    }
}
