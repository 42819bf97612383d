//! A quick look for one mistake, for an ending that cannot wait for a whole review.

use super::judge::judge_at_once;
use super::{Grade, prior};
use crate::battleship::odds::Odds;
use crate::battleship::opponents::Hider;
use crate::battleship::rules::{Cell, TargetingBoard};

/// Only the last shots are looked at, so that a long game takes no longer than a short one.
const SHOTS_LOOKED_AT: usize = 10;

/// Judges the shot that looks worst. If this is true, the review grades that shot a mistake or a
/// blunder. If it is false, the review may still find one.
pub(crate) fn has_clear_mistake(game: &TargetingBoard, hider: Option<Hider>) -> bool {
    let prior = prior(game.rules(), hider);
    let latest_shots = game.shots().iter().enumerate().rev().take(SHOTS_LOOKED_AT);
    let suspects = latest_shots.map(|(index, shot)| {
        let board = game.after(index);
        let share = share_of_best_hits(&board, &Odds::new(&board, &prior), shot.aim);
        (share, board, shot.aim)
    });
    let Some((_, board, aim)) = suspects.min_by(|(one, ..), (other, ..)| one.total_cmp(other))
    else {
        return false;
    };
    judge_at_once(&board, hider, aim).grade >= Grade::Mistake
}

/// Gives the hits to be expected of `aim`, as a share of the most that any aim offers.
fn share_of_best_hits(board: &TargetingBoard, odds: &Odds, aim: Cell) -> f32 {
    let chances = odds.by_cell();
    let expected_hits =
        |aim| board.new_cells(aim).iter().map(|cell| chances[cell.index()]).sum::<f32>();
    let most = board.legal_aims().map(expected_hits).fold(f32::MIN_POSITIVE, f32::max);
    expected_hits(aim) / most
}
