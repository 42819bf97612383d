//! A position, with what each shot would do to the fleets that fit it.

use std::cmp::Reverse;

use super::marking::Score;
use crate::battleship::odds::FleetCount;
use crate::battleship::rules::{CellSet, TargetingBoard};

/// No person could weigh more, and the coach could not check every shot in time.
const MOST_FLEETS: usize = 200;
pub(super) const MOST_ANSWERS: usize = 6;
/// A shot that does this much of what the best does, in per cent, is as good.
const AS_GOOD: usize = 95;
/// Every other shot must do this much at most.
const CLEARLY_WORSE: usize = 85;

/// What the shot should be likeliest to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Hit,
    /// Asked whenever a damaged ship could be sunk.
    Sink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    board: TargetingBoard,
    goal: Question,
    fleets: usize,
    /// Each legal aim, the best first.
    ranking: Vec<Score>,
    answers: CellSet,
}

impl Puzzle {
    /// `None` unless an exact count shows a few shots to be clearly better than the rest.
    pub(crate) fn of(board: &TargetingBoard) -> Option<Self> {
        let count = FleetCount::of(board).filter(|count| count.fleets() <= MOST_FLEETS)?;
        let counts: Vec<_> = board.legal_aims().map(|aim| (aim, count.hit_and_sunk(aim))).collect();
        let can_finish = !board.open_hits().is_empty() && counts.iter().any(|(_, it)| it.1 > 0);
        let goal = if can_finish { Question::Sink } else { Question::Hit };
        let score = |(aim, (hit, sunk))| Score { aim, fleets: if can_finish { sunk } else { hit } };
        let mut ranking: Vec<Score> = counts.into_iter().map(score).collect();
        ranking.sort_by_key(|score| Reverse(score.fleets));

        let most = ranking.first()?.fleets;
        let as_good = ranking.partition_point(|score| score.fleets * 100 >= most * AS_GOOD);
        let is_clear = ranking.get(as_good)?.fleets * 100 <= most * CLEARLY_WORSE;
        (is_clear && as_good <= MOST_ANSWERS).then(|| Self {
            answers: ranking[..as_good].iter().map(|score| score.aim).collect(),
            board: board.clone(),
            goal,
            fleets: count.fleets(),
            ranking,
        })
    }

    pub(crate) fn board(&self) -> &TargetingBoard {
        &self.board
    }

    pub(crate) fn goal(&self) -> Question {
        self.goal
    }

    /// The ways in which the ships afloat could lie.
    pub(crate) fn fleets(&self) -> usize {
        self.fleets
    }

    pub(crate) fn answers(&self) -> CellSet {
        self.answers
    }

    pub(super) fn ranking(&self) -> &[Score] {
        &self.ranking
    }
}
