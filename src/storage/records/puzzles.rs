//! A profile's puzzles as they are stored.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::AsText;
use super::counter::CounterRecord;
use crate::battleship::game::Move;
use crate::battleship::puzzles::{OpenPuzzle, Rank};
use crate::battleship::rules::{Cell, Rules};
use crate::notation::read_fleet;
use crate::storage::{GameId, PuzzleProgress};

#[serde_as]
#[derive(Serialize, Deserialize)]
pub(super) struct PuzzlesRecord {
    pub(super) steps: u8,
    pub(super) solved: CounterRecord,
    #[serde_as(as = "Vec<AsText>")]
    pub(super) searched: Vec<GameId>,
    pub(super) current: Option<OpenPuzzleRecord>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
pub(super) struct OpenPuzzleRecord {
    #[serde(default)]
    pub(super) rules: Rules,
    pub(super) fleet: String,
    #[serde_as(as = "AsText")]
    pub(super) moves: Vec<Move>,
    #[serde_as(as = "Option<AsText>")]
    pub(super) mistake: Option<Move>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) hint: bool,
    #[serde_as(as = "Option<AsText>")]
    pub(super) answer: Option<Move>,
}

impl PuzzlesRecord {
    /// `None` for a player who has never opened a puzzle.
    pub(super) fn of(progress: &PuzzleProgress) -> Option<Self> {
        if *progress == PuzzleProgress::default() {
            return None;
        }
        Some(Self {
            steps: progress.rank.steps(),
            solved: CounterRecord::of(&progress.solved),
            searched: progress.searched.clone(),
            current: progress.current.as_ref().map(OpenPuzzleRecord::of),
        })
    }

    pub(super) fn open(self) -> Option<PuzzleProgress> {
        Some(PuzzleProgress {
            rank: Rank::new(self.steps)?,
            solved: self.solved.open(),
            searched: self.searched,
            // An invalid puzzle is dropped, since a new one is easy to generate and the profile
            // must survive.
            current: self.current.and_then(OpenPuzzleRecord::open),
        })
    }
}

impl OpenPuzzleRecord {
    fn of(OpenPuzzle { position, mistake, has_hint, answer }: &OpenPuzzle) -> Self {
        let shots = position.targeting().shots().iter();
        Self {
            rules: position.fleet().rules(),
            fleet: position.fleet().to_notation(),
            moves: shots.map(|shot| Move::Fire(shot.aim)).collect(),
            mistake: mistake.map(Move::Fire),
            hint: *has_hint,
            answer: answer.map(Move::Fire),
        }
    }

    fn open(self) -> Option<OpenPuzzle> {
        let aims: Vec<Cell> = self.moves.into_iter().map(Move::aim).collect::<Option<_>>()?;
        Some(OpenPuzzle {
            position: OpenPuzzle::replay(read_fleet(self.rules, &self.fleet)?, aims)?,
            mistake: self.mistake.and_then(Move::aim),
            has_hint: self.hint,
            answer: self.answer.and_then(Move::aim),
        })
    }
}
