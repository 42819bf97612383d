//! A version 2 profile. Its counts were bare numbers, and what the opponents knew had no dates.

use std::collections::BTreeMap;

use serde::Deserialize;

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
use crate::storage::records::counter::CounterRecord;
use crate::storage::records::ladder::LadderRecord;
use crate::storage::records::memory::MemoryRecord;
use crate::storage::records::puzzles::{OpenPuzzleRecord, PuzzlesRecord};
use crate::storage::records::{ProfileRecord, Spelt};
use crate::storage::{GameId, GameKind};

/// What is remembered from before there were dates is older than anything else.
const UNDATED: u64 = 0;

#[derive(Deserialize)]
pub(in crate::storage) struct ProfileV2 {
    pub(in crate::storage::records) latest: BTreeMap<Spelt<GameKind>, Spelt<GameId>>,
    pub(in crate::storage::records) rps_opponent: Spelt<RpsOpponent>,
    pub(in crate::storage::records) match_length: Spelt<MatchLength>,
    pub(in crate::storage::records) battleship_opponent: Spelt<BattleshipOpponent>,
    pub(in crate::storage::records) rules: Spelt<Rules>,
    pub(in crate::storage::records) recent_rounds: Vec<Spelt<Vec<Round>>>,
    pub(in crate::storage::records) recent_fleets: Vec<String>,
    pub(in crate::storage::records) games_finished: u32,
    pub(in crate::storage::records) last_order: u64,
    pub(in crate::storage::records) streak: Option<(Spelt<Day>, u16)>,
    pub(in crate::storage::records) knows_of_backups: bool,
    #[serde(default)]
    pub(in crate::storage::records) knows_battleship: bool,
    pub(in crate::storage::records) accuracies: Vec<(Spelt<GameId>, u8)>,
    #[serde(default)]
    pub(in crate::storage::records) pars: Vec<(Spelt<Day>, u8)>,
    #[serde(default)]
    pub(in crate::storage::records) ids: Vec<Spelt<PersonId>>,
    pub(in crate::storage::records) link_name: Option<Spelt<UserName>>,
    #[serde(default)]
    pub(in crate::storage::records) open_duels: Vec<Spelt<GameId>>,
    #[serde(default)]
    pub(in crate::storage::records) goals: Vec<Spelt<Goal>>,
    #[serde(default)]
    pub(in crate::storage::records) records: Vec<(Spelt<Opponent>, u32, u32)>,
    pub(in crate::storage::records) puzzles: Option<PuzzlesV2>,
}

#[derive(Deserialize)]
pub(in crate::storage::records) struct PuzzlesV2 {
    steps: u8,
    solved: u32,
    searched: Vec<Spelt<GameId>>,
    current: Option<OpenPuzzleV2>,
}

#[derive(Deserialize)]
struct OpenPuzzleV2 {
    fleet: String,
    moves: Spelt<Vec<Move>>,
    mistake: Option<Spelt<Move>>,
    #[serde(default)]
    hint: bool,
    answer: Option<Spelt<Move>>,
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
            |(opponent, won, lost)| (opponent, CounterRecord::bare(won), CounterRecord::bare(lost));
        let ladder = LadderRecord {
            goals: old.goals,
            records: old.records.into_iter().map(record).collect(),
            daily_wins: old.streak.into_iter().collect(),
            // It names no game, and knows only the latest streak. The saved games have the rest.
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
            accuracies: old.accuracies,
            pars: old.pars,
            ids: old.ids,
            link_name: old.link_name,
            open_duels: old.open_duels,
            ladder,
            puzzles: old.puzzles.map(PuzzlesV2::convert),
        })
    }
}

impl PuzzlesV2 {
    fn convert(self) -> PuzzlesRecord {
        PuzzlesRecord {
            steps: self.steps,
            solved: CounterRecord::bare(self.solved),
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
