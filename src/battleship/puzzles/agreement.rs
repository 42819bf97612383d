//! Checks a puzzle against the coach. A puzzle ranks shots by their immediate chance, while the
//! coach simulates to the end of the game, so the two can disagree.

use super::Puzzle;
use crate::battleship::coach::{hint, prior};
use crate::battleship::odds::{Odds, Search};
use crate::battleship::opponents::Hider;

/// The most extra shots that one right answer may need compared with another.
const ANSWER_COST: f32 = 0.15;
/// The fewest extra shots that a wrong answer must need compared with the worst right answer.
const MARGIN: f32 = 0.05;

/// Whether the answers also finish the game sooner than every other shot does, and a hint would
/// give one of them.
pub(super) fn coach_agrees(puzzle: &Puzzle, hider: Option<Hider>) -> bool {
    let board = puzzle.board();
    let prior = &prior(board.rules(), hider);
    // The effort is 0 because every aim is simulated explicitly below.
    let Search::Exact(mut playoff) = Search::new(board, &Odds::new(board, prior), 0) else {
        return false;
    };
    let (answers, others) = puzzle.ranking().split_at(puzzle.answers().len());
    let shots: Vec<f32> = answers.iter().map(|answer| playoff.play(answer.aim)).collect();
    let after_worst_answer = shots.iter().copied().fold(0.0, f32::max);
    shots.iter().all(|needed| after_worst_answer - needed <= ANSWER_COST)
        && others.iter().all(|other| playoff.play(other.aim) >= after_worst_answer + MARGIN)
        && hint(board, hider).is_some_and(|hint| puzzle.answers().contains(hint.aim))
}
