//! The coach's check of a puzzle. A puzzle's count looks one shot ahead, and the coach looks to the
//! end of the game.

use super::Puzzle;
use crate::battleship::coach::{hint, prior};
use crate::battleship::odds::{Odds, Search};
use crate::battleship::opponents::BattleshipOpponent;

/// The most that an answer may cost beside the best answer, in shots.
const ANSWER_COST: f32 = 0.15;
/// The least that any other shot must cost beside the worst answer.
const MARGIN: f32 = 0.05;

/// Whether the answers also finish the game sooner than every other shot does, and a hint would
/// give one of them.
pub(super) fn coach_agrees(puzzle: &Puzzle, hider: Option<BattleshipOpponent>) -> bool {
    let board = puzzle.board();
    let prior = &prior(board.rules(), hider);
    // The search needs no effort of its own, since every aim is played out below.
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
