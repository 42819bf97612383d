//! The exact list of fleets that fit a chart, when at most two ships are afloat.

use super::Prior;
use super::berths::{Fit, PART_BITS, PART_SETS, Parts};
use crate::battleship::CellSet;

/// A ship's berth and its intact parts, packed, since the look-ahead moves millions of them.
#[derive(Clone, Copy)]
pub(super) struct Hull(pub(super) u16);

impl Hull {
    pub(super) const SUNK: Self = Self(0);

    fn new(fit: &Fit) -> Self {
        Self((fit.berth as u16) << PART_BITS | u16::from(fit.intact))
    }

    #[inline(always)]
    pub(super) fn berth(self) -> usize {
        (self.0 >> PART_BITS) as usize
    }

    #[inline(always)]
    pub(super) fn intact(self) -> Parts {
        (self.0 as usize % PART_SETS) as Parts
    }
}

/// One way in which the ships afloat could lie.
#[derive(Clone, Copy)]
pub(super) struct Case {
    pub(super) hulls: [Hull; 2],
    pub(super) weight: u32,
    /// What the latest imagined shot would report. Equal numbers are equal reports.
    pub(super) report: u32,
}

impl Case {
    /// `struck` is from `Berths::struck_by`.
    #[inline(always)]
    pub(super) fn is_hit(&self, struck: &[Parts]) -> bool {
        let [first, second] = self.hulls;
        (struck[first.berth()] & first.intact()) | (struck[second.berth()] & second.intact()) != 0
    }
}

/// `fits` has a list for each ship afloat, and `open_hits` a bit for each hit to explain.
/// `None` when more than two ships are afloat, which leaves too many fleets to list.
pub(super) fn take(fits: &[Vec<Fit>], open_hits: u32, prior: &Prior) -> Option<Vec<Case>> {
    let no_ship = [Fit { berth: 0, cells: CellSet::EMPTY, intact: 0, explains: 0 }];
    let (firsts, seconds): (&[Fit], &[Fit]) = match fits {
        [] => (&[], &[]),
        [only] => (&no_ship, only),
        [first, second] => (first, second),
        _ => return None,
    };
    let weights = prior.weights.as_slice();
    let mut cases = Vec::with_capacity(firsts.len() * seconds.len());
    for first in firsts {
        let first_weight = if first.intact == 0 { 1 } else { weights[first.berth] };
        for second in seconds {
            if first.explains | second.explains == open_hits && !first.cells.meets(second.cells) {
                let hulls = [Hull::new(first), Hull::new(second)];
                cases.push(Case { hulls, weight: first_weight * weights[second.berth], report: 0 });
            }
        }
    }
    Some(cases)
}
