//! A shot that the review graded as poor, and the trial in which the player looks for a better one.

use super::judge::judge_at_once;
use super::{Grade, Knowledge, Reason, Verdict};
use crate::battleship::opponents::Hider;
use crate::battleship::rules::{Cell, ShotError, TargetingBoard};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CostlyShot {
    /// The shot's index among the seat's shots, counted from 0.
    pub(crate) shot_index: usize,
    /// The targeting board as it was before that shot.
    pub(crate) board: TargetingBoard,
    pub(crate) played: Verdict,
    pub(super) hider: Option<Hider>,
}

/// The result of the player's latest attempt in a trial.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TrialOutcome {
    /// The player's shot is as good as the best.
    Found(BestShot),
    /// The player's aim (the `Cell`) is good, and the `BestShot` is a little better.
    AlmostBest(Cell, BestShot),
    Poor(Verdict),
    /// The player asked for the answer.
    Revealed(BestShot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BestShot {
    pub(crate) aim: Cell,
    /// The chance of a hit, in per cent.
    pub(crate) chance: u8,
    pub(crate) reason: Option<Reason>,
}

impl CostlyShot {
    /// Grades `aim` just as the review would have, had it been fired.
    pub(crate) fn attempt(&self, aim: Cell) -> Result<TrialOutcome, ShotError> {
        self.board.check(aim)?;
        let verdict = judge_at_once(&self.board, self.hider, aim);
        Ok(match verdict.grade {
            Grade::Best => TrialOutcome::Found(self.explain(aim)),
            Grade::Good => TrialOutcome::AlmostBest(aim, self.explain(verdict.best)),
            Grade::Inaccuracy | Grade::Mistake | Grade::Blunder => TrialOutcome::Poor(verdict),
        })
    }

    pub(crate) fn give_up(&self) -> TrialOutcome {
        TrialOutcome::Revealed(self.explain(self.played.best))
    }

    fn explain(&self, aim: Cell) -> BestShot {
        let known = Knowledge::new(&self.board, self.hider);
        BestShot { aim, chance: known.prospect(aim).hit_chance, reason: known.reason_for(aim) }
    }
}

impl TrialOutcome {
    /// Returns `None` while the answer is still to be found.
    pub(crate) fn answer(&self) -> Option<BestShot> {
        match *self {
            Self::Found(answer) | Self::AlmostBest(_, answer) | Self::Revealed(answer) => {
                Some(answer)
            }
            Self::Poor(_) => None,
        }
    }
}
