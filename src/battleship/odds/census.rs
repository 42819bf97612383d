//! The exact list of fleets that fit a targeting board, when at most two ships are afloat.

use super::berths::{Fit, Fits, PART_BITS, PART_SETS, Parts};
use super::{Berths, Prior};
use crate::battleship::rules::{Cell, CellSet};

/// A ship's berth and its intact parts, packed, since the look-ahead moves millions of them.
#[derive(Clone, Copy)]
pub(super) struct Hull(pub(super) u16);

impl Hull {
    pub(super) const SUNK: Self = Self(0);

    #[inline(always)]
    fn new(fit: &Fit) -> Self {
        Self((fit.berth as u16) << PART_BITS | fit.intact as u16)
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

pub(super) struct Census {
    berths: &'static Berths,
    pub(super) cases: Vec<Case>,
    /// Of all the cases.
    pub(super) weight: u64,
    /// Of the cases that have a ship afloat in each berth.
    weight_by_berth: Vec<u64>,
    /// What is left of the ship in each berth, which is the same in all its cases.
    intact: Vec<Parts>,
}

impl Census {
    /// `None` when more than two ships are afloat, which leaves too many fleets to list.
    pub(super) fn take(berths: &'static Berths, fits: &Fits, prior: &Prior) -> Option<Self> {
        let no_ship = [Fit { berth: 0, cells: CellSet::EMPTY, intact: 0, explains: 0 }];
        let (firsts, seconds): (&[Fit], &[Fit]) = match fits.by_ship.as_slice() {
            [] => (&[], &[]),
            [only] => (&no_ship, only),
            [first, second] => (first, second),
            _ => return None,
        };
        let mut cases = Vec::with_capacity(firsts.len() * seconds.len());
        let (mut by_berth, mut intact) = (vec![0; berths.all.len()], vec![0; berths.all.len()]);
        let (liking, weights, mut total) = (prior.weights.as_slice(), by_berth.as_mut_slice(), 0);
        for first in firsts {
            let (is_ship, before) = (first.intact != 0, total);
            let first_liking = if is_ship { liking[first.berth] } else { 1 };
            for second in seconds {
                let explains_all = first.explains | second.explains == fits.open_hits;
                if explains_all && !first.cells.meets(second.cells) {
                    let weight = first_liking * liking[second.berth];
                    let hulls = [Hull::new(first), Hull::new(second)];
                    cases.push(Case { hulls, weight, report: 0 });
                    weights[second.berth] += u64::from(weight);
                    total += u64::from(weight);
                }
            }
            if is_ship {
                weights[first.berth] = total - before;
            }
        }
        for fit in firsts.iter().chain(seconds) {
            intact[fit.berth] = fit.intact;
        }
        Some(Self { berths, cases, weight: total, weight_by_berth: by_berth, intact })
    }

    pub(super) fn by_berth(&self) -> Vec<f32> {
        self.weight_by_berth.iter().map(|&weight| self.share(weight)).collect()
    }

    pub(super) fn shares_hit_and_sunk(&self, aim: Cell) -> (f32, f32) {
        let (hit, sunk) = self.weights_hit_and_sunk(aim);
        (self.share(hit), self.share(sunk))
    }

    pub(super) fn weights_hit_and_sunk(&self, aim: Cell) -> (u64, u64) {
        let (struck, mut hit, mut sunk) = (self.berths.struck_by(aim), 0, 0);
        let sinks = |hull: Hull| hull.intact() != 0 && hull.intact() & !struck[hull.berth()] == 0;
        for case in &self.cases {
            if case.is_hit(struck) {
                hit += u64::from(case.weight);
                if sinks(case.hulls[0]) || sinks(case.hulls[1]) {
                    sunk += u64::from(case.weight);
                }
            }
        }
        (hit, sunk)
    }

    fn share(&self, weight: u64) -> f32 {
        weight as f32 / self.weight.max(1) as f32
    }

    /// For each of `Berths::aims`, the weight of the cases that it hits, and that of their cells.
    pub(super) fn count_hits(&self) -> Vec<(u64, u64)> {
        let mut hits = vec![(0, 0); self.berths.aims.len()];
        let mut reached_by = vec![0_u128; self.berths.all.len()];
        for (number, berth) in self.berths.all.iter().enumerate() {
            for &(aim, parts) in &berth.exposure {
                let cells = u64::from((parts & self.intact[number]).count_ones());
                if cells > 0 {
                    hits[usize::from(aim)].0 += self.weight_by_berth[number];
                    hits[usize::from(aim)].1 += self.weight_by_berth[number] * cells;
                    reached_by[number] |= 1 << aim;
                }
            }
        }
        // An aim that hits both ships of a case has now counted it twice.
        let (reached_by, counts) = (reached_by.as_slice(), hits.as_mut_slice());
        for case in &self.cases {
            let [first, second] = case.hulls;
            let mut twice = reached_by[first.berth()] & reached_by[second.berth()];
            while twice != 0 && first.intact() != 0 {
                counts[twice.trailing_zeros() as usize].0 -= u64::from(case.weight);
                twice &= twice - 1;
            }
        }
        hits
    }
}
