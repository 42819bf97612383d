//! A profile's puzzles as they are stored.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Spelt;
use super::counter::CounterRecord;
use crate::battleship::game::Move;
use crate::battleship::puzzles::{OpenPuzzle, Rank};
use crate::battleship::rules::{Cell, Rules};
use crate::notation::read_fleet;
use crate::storage::{GameId, PuzzleProgress};

#[derive(Serialize, Deserialize)]
pub(super) struct PuzzlesRecord {
    pub(super) steps: u8,
    pub(super) solved: CounterRecord,
    pub(super) searched: Vec<Spelt<GameId>>,
    pub(super) current: Option<OpenPuzzleRecord>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct OpenPuzzleRecord {
    pub(super) rules: Spelt<Rules>,
    pub(super) fleet: String,
    pub(super) moves: Spelt<Vec<Move>>,
    pub(super) mistake: Option<Spelt<Move>>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) hint: bool,
    pub(super) answer: Option<Spelt<Move>>,
}

impl PuzzlesRecord {
    /// `None` for a player who has never opened a puzzle.
    pub(super) fn of(progress: &PuzzleProgress) -> Option<Self> {
        (*progress != PuzzleProgress::default()).then(|| Self {
            steps: progress.rank.steps(),
            solved: CounterRecord::of(&progress.solved),
            searched: progress.searched.iter().cloned().map(Spelt).collect(),
            current: progress.current.as_ref().map(OpenPuzzleRecord::of),
        })
    }

    pub(super) fn open(self) -> Option<PuzzleProgress> {
        Some(PuzzleProgress {
            rank: Rank::new(self.steps)?,
            solved: self.solved.open(),
            searched: self.searched.into_iter().map(Spelt::value).collect(),
            // Another puzzle is easily set, so a broken one is no reason to lose the profile.
            current: self.current.and_then(OpenPuzzleRecord::open),
        })
    }
}

impl OpenPuzzleRecord {
    fn of(OpenPuzzle { position, mistake, has_hint, answer }: &OpenPuzzle) -> Self {
        let shots = position.targeting().shots().iter();
        Self {
            rules: Spelt(position.fleet().rules()),
            fleet: position.fleet().write(),
            moves: Spelt(shots.map(|shot| Move::Fire(shot.aim)).collect()),
            mistake: mistake.map(Move::Fire).map(Spelt),
            hint: *has_hint,
            answer: answer.map(Move::Fire).map(Spelt),
        }
    }

    fn open(self) -> Option<OpenPuzzle> {
        let aims: Vec<Cell> = self.moves.0.into_iter().map(aim).collect::<Option<_>>()?;
        Some(OpenPuzzle {
            position: OpenPuzzle::replay(read_fleet(self.rules.0, &self.fleet)?, aims)?,
            mistake: self.mistake.and_then(|it| aim(it.0)),
            has_hint: self.hint,
            answer: self.answer.and_then(|it| aim(it.0)),
        })
    }
}

fn aim(played: Move) -> Option<Cell> {
    if let Move::Fire(aim) = played { Some(aim) } else { None }
}
