//! Whether an answer is right, and why.

use super::Puzzle;
use crate::battleship::coach::{Knowledge, Reason};
use crate::battleship::rules::{Cell, ShotError};

/// A wrong answer is "close" if it succeeds in at least this per cent as many fleets as the best.
const CLOSE_PER_CENT: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marking {
    pub(crate) answer: ScoredAim,
    /// The best shot, or `None` if the answer is as good.
    pub(crate) better: Option<ScoredAim>,
    /// The fault of a wrong answer, or else the strength of the right one. Its `promising` cells
    /// show where to look.
    pub(crate) reason: Option<Reason>,
}

/// A shot, and in how many of the fleets it does what the puzzle asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoredAim {
    pub(crate) aim: Cell,
    pub(crate) fleets: usize,
}

impl Marking {
    pub(crate) fn is_right(&self) -> bool {
        self.better.is_none()
    }

    pub(crate) fn is_close(&self) -> bool {
        self.better.is_some_and(|best| self.answer.fleets * 100 >= best.fleets * CLOSE_PER_CENT)
    }
}

impl Puzzle {
    /// A shot that a battle would refuse is refused here too, and is no answer.
    pub(crate) fn mark(&self, aim: Cell) -> Result<Marking, ShotError> {
        self.board().check(aim)?;
        let found = self.ranking().iter().find(|score| score.aim == aim);
        let answer = *found.ok_or(ShotError::NothingNew)?;
        let known = Knowledge::new(self.board(), None);
        if self.answers().contains(aim) {
            return Ok(Marking { answer, better: None, reason: known.reason_for(aim) });
        }
        let better = self.ranking().first().copied();
        let reason = better.and_then(|best| reason_for_wrong_answer(&known, aim, best.aim));
        Ok(Marking { answer, better, reason })
    }
}

/// Returns the answer's fault, or else the strength of the best shot.
fn reason_for_wrong_answer(known: &Knowledge, aim: Cell, best: Cell) -> Option<Reason> {
    let for_best = known.reason_for(best);
    let Some(mut fault) = known.reason_against(aim, best) else { return for_best };
    if fault.promising.is_empty()
        && let Some(for_best) = for_best
    {
        fault.promising = for_best.promising;
    }
    Some(fault)
}
