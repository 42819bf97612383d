//! The exact list of fleets that fit a targeting board, when at most two ships are afloat.

use super::berths::{Fit, Fits, MOST_PARTS, PART_SETS, Parts};
use super::{Berths, Prior, ShotOdds};
use crate::battleship::rules::{BlastShape, Cell, CellSet};

/// With more ships afloat than this, there are too many fleets to list.
pub(super) const MOST_SHIPS: usize = 2;
/// A `Hull` has this many bits left for the number of its berth.
pub(super) const BERTH_BITS: u32 = u16::BITS - MOST_PARTS;

/// A ship's berth and its intact parts, packed into 16 bits because the lookahead copies millions.
#[derive(Clone, Copy)]
pub(super) struct Hull {
    pub(super) bits: u16,
}

impl Hull {
    pub(super) const SUNK: Self = Self { bits: 0 };

    #[inline(always)]
    fn new(fit: &Fit) -> Self {
        Self { bits: (fit.berth as u16) << MOST_PARTS | fit.intact as u16 }
    }

    #[inline(always)]
    pub(super) fn berth(self) -> usize {
        (self.bits >> MOST_PARTS) as usize
    }

    #[inline(always)]
    pub(super) fn intact(self) -> Parts {
        (self.bits as usize % PART_SETS) as Parts
    }

    #[inline(always)]
    pub(super) fn is_afloat(self) -> bool {
        self.bits != Self::SUNK.bits
    }

    /// `parts` must all be intact.
    #[inline(always)]
    pub(super) fn lose(&mut self, parts: Parts) {
        self.bits -= parts as u16;
    }
}

/// One way in which the ships afloat could lie.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) hulls: [Hull; MOST_SHIPS],
    pub(super) weight: u32,
    /// An encoding of what the last simulated shot hit and sank. Equal numbers mean equal results.
    pub(super) report: u32,
}

impl Layout {
    /// `struck` is from `Berths::struck_by`.
    #[inline(always)]
    pub(super) fn is_hit(&self, struck: &[Parts]) -> bool {
        let [first, second] = self.hulls;
        (struck[first.berth()] & first.intact()) | (struck[second.berth()] & second.intact()) != 0
    }
}

/// The weights of the layouts in which one shot hits a ship, and of those in which it sinks one.
pub(super) struct ShotWeights {
    pub(super) hitting: u64,
    pub(super) sinking: u64,
}

/// What one aim would hit, summed over the layouts by their weights. The fields compare in order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Hits {
    pub(super) layouts: u64,
    pub(super) cells: u64,
}

pub(super) struct Census {
    berths: &'static Berths,
    pub(super) layouts: Vec<Layout>,
    /// Whether the prior weighs formations, and not just each ship's berth.
    pub(super) ties_ships: bool,
    total_weight: u64,
    /// For each berth, the weight of the layouts that have a ship afloat in it.
    weight_by_berth: Vec<u64>,
    /// What is left of the ship in each berth, which is the same in all its layouts.
    intact_by_berth: Vec<Parts>,
}

impl Census {
    /// Returns `None` when more than `MOST_SHIPS` are afloat.
    pub(super) fn take(berths: &'static Berths, fits: &Fits, prior: &Prior) -> Option<Self> {
        // A last ship is paired with a sunk one, so that every layout has two hulls.
        let sunk = [Fit { berth: 0, cells: CellSet::EMPTY, intact: 0, explains: 0 }];
        let [firsts, seconds]: [&[Fit]; MOST_SHIPS] = match fits.by_ship.as_slice() {
            [] => [&[], &[]],
            [last] => [&sunk, last],
            [first, second] => [first, second],
            _ => return None,
        };
        let mut layouts = Vec::with_capacity(firsts.len() * seconds.len());
        let mut total_weight = 0;
        let mut weight_by_berth = vec![0; berths.all.len()];
        // The wasm build is optimised for size, and there a slice is quicker to index than a `Vec`.
        let weights = weight_by_berth.as_mut_slice();
        let prior_by_berth = prior.weights.as_slice();
        let rings = fits.rings.as_slice();
        for first in firsts {
            let is_afloat = first.intact != 0;
            let weight_before = total_weight;
            let first_prior =
                if is_afloat { prior_by_berth[first.berth] } else { prior.weight_of_sunk_ship() };
            let partners = prior.partners(if is_afloat { Some(first.berth) } else { fits.wreck });
            let shadow = if is_afloat { fits.sea.shadow_of(first.cells) } else { None };
            for second in seconds {
                let explains_all = first.explains | second.explains == fits.open_hits;
                if explains_all
                    && !first.cells.intersects(second.cells)
                    && (rings.is_empty() || touches_all(rings, first, second))
                    && shadow.is_none_or(|shadow| (second.cells - shadow).is_empty())
                {
                    let weight =
                        partners.weigh(second.berth, first_prior * prior_by_berth[second.berth]);
                    let hulls = [Hull::new(first), Hull::new(second)];
                    layouts.push(Layout { hulls, weight, report: 0 });
                    weights[second.berth] += u64::from(weight);
                    total_weight += u64::from(weight);
                }
            }
            if is_afloat {
                weights[first.berth] = total_weight - weight_before;
            }
        }
        let mut intact_by_berth = vec![0; berths.all.len()];
        for fit in firsts.iter().chain(seconds) {
            intact_by_berth[fit.berth] = fit.intact;
        }
        let ties_ships = !prior.doublings.is_empty();
        Some(Self { berths, layouts, ties_ships, total_weight, weight_by_berth, intact_by_berth })
    }

    pub(super) fn by_berth(&self) -> Vec<f32> {
        self.weight_by_berth.iter().map(|&weight| self.share(weight)).collect()
    }

    pub(super) fn odds_of_shot(&self, aim: Cell) -> ShotOdds {
        let ShotWeights { hitting, sinking } = self.weigh_shot(aim);
        ShotOdds { of_hitting: self.share(hitting), of_sinking: self.share(sinking) }
    }

    pub(super) fn weigh_shot(&self, aim: Cell) -> ShotWeights {
        let struck = self.berths.struck_by(aim);
        let sinks = |hull: Hull| hull.is_afloat() && hull.intact() & !struck[hull.berth()] == 0;
        let mut weights = ShotWeights { hitting: 0, sinking: 0 };
        for layout in &self.layouts {
            if layout.is_hit(struck) {
                weights.hitting += u64::from(layout.weight);
                if sinks(layout.hulls[0]) || sinks(layout.hulls[1]) {
                    weights.sinking += u64::from(layout.weight);
                }
            }
        }
        weights
    }

    fn share(&self, weight: u64) -> f32 {
        weight as f32 / self.total_weight.max(1) as f32
    }

    /// Returns what each of `Berths::aims` would hit.
    pub(super) fn count_hits(&self) -> Vec<Hits> {
        let mut hits = vec![Hits::default(); self.berths.aims.len()];
        for (number, berth) in self.berths.all.iter().enumerate() {
            for &(aim, parts) in &berth.reached_by {
                let cells = u64::from((parts & self.intact_by_berth[number]).count_ones());
                if cells > 0 {
                    hits[usize::from(aim)].layouts += self.weight_by_berth[number];
                    hits[usize::from(aim)].cells += self.weight_by_berth[number] * cells;
                }
            }
        }
        match self.berths.rules.blast_shape() {
            BlastShape::OneCell => {}
            BlastShape::ThreeByThree => self.subtract_double_counts(&mut hits),
        }
        hits
    }

    /// A blast that hits both ships of a layout has counted that layout twice.
    fn subtract_double_counts(&self, hits: &mut [Hits]) {
        // Two depths have 128 whole blasts, so a set of aims fits in a `u128`.
        let mut aims_by_berth = vec![0_u128; self.berths.all.len()];
        let aims_by_berth = aims_by_berth.as_mut_slice();
        for (number, berth) in self.berths.all.iter().enumerate() {
            for &(aim, parts) in &berth.reached_by {
                if parts & self.intact_by_berth[number] != 0 {
                    aims_by_berth[number] |= 1 << aim;
                }
            }
        }
        for layout in &self.layouts {
            let [first, second] = layout.hulls;
            let mut hitting_both = aims_by_berth[first.berth()] & aims_by_berth[second.berth()];
            while hitting_both != 0 && first.is_afloat() {
                let aim = hitting_both.trailing_zeros() as usize;
                hits[aim].layouts -= u64::from(layout.weight);
                hitting_both &= hitting_both - 1;
            }
        }
    }
}

fn touches_all(rings: &[CellSet], first: &Fit, second: &Fit) -> bool {
    rings.iter().all(|&ring| first.cells.intersects(ring) || second.cells.intersects(ring))
}
