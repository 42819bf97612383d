//! Splits the extra shots that a side needed, compared with the average, into three causes: its
//! aim, how well the target fleet was hidden, and luck.
//!
//! `Review` has already separated aim from luck. This module finds how much of that luck was really
//! due to the hiding place.

use super::memory::Recall;
use super::side::Side;
use super::{Hiding, HidingQuality, Hundredths, ONE_SHOT, Summary};

/// Below this accuracy, in per cent, a shooter is so random that the hiding place makes no
/// difference.
const METHODICAL_ACCURACY: u8 = 50;

/// The extra shots that each cause cost a side. A negative delay saved it shots.
#[derive(Clone, Copy)]
pub(super) struct Delays {
    pub(super) aim: Hundredths,
    pub(super) hiding: Hundredths,
    /// This is the part of the summary's luck that the hiding place does not explain.
    pub(super) luck: Hundredths,
}

impl Delays {
    /// `hiding` is the verdict on the fleet that `side` fired at.
    pub(super) fn of(side: &Side, summary: &Summary, hiding: Hiding) -> Self {
        // If the opponent may have used a memory that was not saved, its aim cannot be judged.
        let aim = if matches!(side.recall, Recall::Unrecorded) { 0 } else { summary.lost_to_aim };
        if side.was_misled() {
            // The opponent's memory gave it wrong odds, by which it would always seem unlucky. So a
            // slow search is attributed to the hiding place, and only a quick one to luck.
            let beyond_usual = shots_with_best_aim(summary) - hiding.usual_shots;
            let luck = common_part(beyond_usual.min(0), summary.lost_to_luck);
            return Self { aim, hiding: beyond_usual.max(0), luck };
        }
        let hiding = delay_by_hiding(side, summary, hiding);
        let luck = summary.lost_to_luck - common_part(hiding, summary.lost_to_luck);
        Self { aim, hiding, luck }
    }

    pub(super) fn total(self) -> Hundredths {
        self.aim + self.hiding + self.luck
    }

    /// Returns the delay due to hiding, plus the delay due to luck if that has the same sign and is
    /// no larger.
    pub(super) fn credited_to_hiding(self) -> Hundredths {
        let outweighs_luck = common_part(self.hiding, self.luck) == self.luck;
        if outweighs_luck { self.hiding + self.luck } else { self.hiding }
    }
}

/// The shots that the side would have needed with the same luck, had it wasted none.
fn shots_with_best_aim(summary: &Summary) -> Hundredths {
    summary.expected + summary.lost_to_luck
}

/// Returns the delay that the hiding place predicts, limited to the delay that really occurred.
fn delay_by_hiding(side: &Side, summary: &Summary, hiding: Hiding) -> Hundredths {
    let needed = shots_with_best_aim(summary);
    if let Some(memory) = side.memory()
        && side.foresaw_target()
    {
        // Halving the possible fleets saves about one shot, so a weak habit counts for little.
        let predicted = -(memory.doublings * ONE_SHOT as f32) as Hundredths;
        let actual = needed - hiding.shots.max(hiding.usual_shots);
        return common_part(predicted, actual);
    }
    let is_remarkable = hiding.quality != HidingQuality::Usual && !side.is_target_random;
    if is_remarkable && summary.accuracy >= METHODICAL_ACCURACY {
        let predicted = hiding.shots - hiding.usual_shots;
        let actual = needed - hiding.usual_shots;
        return common_part(predicted, actual);
    }
    0
}

/// Of two figures with the same sign, returns the one nearer to 0. Otherwise returns 0.
pub(super) fn common_part(one: Hundredths, other: Hundredths) -> Hundredths {
    one.clamp(other.min(0), other.max(0))
}
