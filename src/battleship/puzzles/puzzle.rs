//! A position, with what each shot would do to the fleets that fit it.

use std::cmp::Reverse;

use super::marking::ScoredAim;
use crate::battleship::odds::FleetCount;
use crate::battleship::rules::{CellSet, TargetingBoard};
use crate::ordering::sort_by_key;

/// With more possible fleets a puzzle is too hard for a person, and too slow for the coach to
/// check.
const MOST_FLEETS: usize = 200;
pub(super) const MOST_ANSWERS: usize = 6;
/// A shot is a right answer if it succeeds in at least this per cent as many fleets as the best.
const AS_GOOD_PER_CENT: usize = 95;
/// Every other shot must succeed in at most this per cent as many fleets as the best.
const CLEARLY_WORSE_PER_CENT: usize = 85;

/// What the shot should be likeliest to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Hit,
    /// This is asked whenever a damaged ship could be sunk.
    Sink,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    board: TargetingBoard,
    question: Question,
    fleets: usize,
    /// Every legal aim is listed, the best first.
    ranking: Vec<ScoredAim>,
    answers: CellSet,
}

impl Puzzle {
    /// Returns `None` unless an exact count shows a few shots to be clearly better than the rest.
    pub(crate) fn of(board: &TargetingBoard) -> Option<Self> {
        let count = FleetCount::of(board).filter(|count| count.fleets() <= MOST_FLEETS)?;
        let can_finish = !board.open_hits().is_empty()
            && board.legal_aims().any(|aim| count.with_ship_sunk_by(aim) > 0);
        let question = if can_finish { Question::Sink } else { Question::Hit };
        let scored = |aim| match question {
            Question::Hit => ScoredAim { aim, fleets: count.hit_by(aim) },
            Question::Sink => ScoredAim { aim, fleets: count.with_ship_sunk_by(aim) },
        };
        let mut ranking: Vec<ScoredAim> = board.legal_aims().map(scored).collect();
        sort_by_key(&mut ranking, |score| Reverse(score.fleets));

        let most = ranking.first()?.fleets;
        let as_good =
            ranking.partition_point(|score| score.fleets * 100 >= most * AS_GOOD_PER_CENT);
        let is_clear = ranking.get(as_good)?.fleets * 100 <= most * CLEARLY_WORSE_PER_CENT;
        if !is_clear || as_good > MOST_ANSWERS {
            return None;
        }
        let answers = ranking[..as_good].iter().map(|score| score.aim).collect();
        Some(Self { board: board.clone(), question, fleets: count.fleets(), ranking, answers })
    }

    pub(crate) fn board(&self) -> &TargetingBoard {
        &self.board
    }

    pub(crate) fn goal(&self) -> Question {
        self.question
    }

    /// In how many ways the ships afloat could lie.
    pub(crate) fn fleets(&self) -> usize {
        self.fleets
    }

    pub(crate) fn answers(&self) -> CellSet {
        self.answers
    }

    pub(super) fn ranking(&self) -> &[ScoredAim] {
        &self.ranking
    }
}
