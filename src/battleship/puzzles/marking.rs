//! Whether an answer is right, and why.

use super::Puzzle;
use crate::battleship::coach::{Knowledge, Reason};
use crate::battleship::rules::{Cell, ShotError};

/// A wrong shot that does this much of what the best does, in per cent, was a near thing.
const CLOSE: usize = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Marking {
    pub(crate) answer: Score,
    /// `None` if the answer is as good as the best.
    pub(crate) better: Option<Score>,
    /// Against a wrong answer, or else for the right one. Its promising cells show where to look.
    pub(crate) reason: Option<Reason>,
}

/// A shot, and in how many of the fleets it meets the puzzle's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) aim: Cell,
    pub(crate) fleets: usize,
}

impl Marking {
    pub(crate) fn is_right(&self) -> bool {
        self.better.is_none()
    }

    pub(crate) fn is_close(&self) -> bool {
        self.better.is_some_and(|best| self.answer.fleets * 100 >= best.fleets * CLOSE)
    }
}

impl Puzzle {
    /// A shot that a battle would refuse is refused here too, and is no answer.
    pub(crate) fn mark(&self, aim: Cell) -> Result<Marking, ShotError> {
        self.board().check(aim)?;
        let found = self.ranking().iter().find(|score| score.aim == aim);
        let answer = *found.ok_or(ShotError::NothingNew)?;
        let better = self.ranking().first().copied().filter(|_| !self.answers().contains(aim));
        let known = Knowledge::new(self.board(), None);
        let strength = known.reason_for(better.unwrap_or(answer).aim);
        let fault = better.and_then(|best| known.reason_against(aim, best.aim)).map(|mut fault| {
            if fault.promising.is_empty() {
                fault.promising = strength.map_or(fault.promising, |it| it.promising);
            }
            fault
        });
        let reason = fault.or(strength);
        Ok(Marking { answer, better, reason })
    }
}
