//! Where the ships are likely to be, given a chart. Admiral, the coach and par all count with this.

mod berths;
mod census;
mod estimate;
mod lookahead;
mod prior;

pub(crate) use berths::Berths;
pub(crate) use lookahead::Lookahead;
pub(crate) use prior::Prior;

use super::{Cell, Chart};
use census::Case;

/// Exact while at most two ships are afloat, so always in Battleship+. Otherwise an estimate.
pub(crate) struct Odds {
    berths: &'static Berths,
    count: Count,
}

enum Count {
    Exact(Vec<Case>),
    /// The chance of each berth.
    Estimated(Vec<f32>),
}

impl Odds {
    pub(crate) fn new(chart: &Chart, prior: &Prior) -> Self {
        let berths = Berths::of(chart.rules());
        let fits: Vec<_> = chart.afloat().map(|class| berths.fits(class.kind, chart)).collect();
        let open_hits = (1 << chart.open_hits().len()) - 1;
        let count = match census::take(&fits, open_hits, prior) {
            Some(cases) => Count::Exact(cases),
            None => Count::Estimated(estimate::chances(berths, &fits, open_hits, prior)),
        };
        Self { berths, count }
    }

    /// By berth, the chance that a ship afloat lies there.
    pub(crate) fn by_berth(&self) -> Vec<f32> {
        match &self.count {
            Count::Estimated(chances) => chances.clone(),
            Count::Exact(cases) => {
                let (mut weights, mut total) = (vec![0; self.berths.all.len()], 0);
                for case in cases {
                    total += u64::from(case.weight);
                    for hull in case.hulls.iter().filter(|hull| hull.intact() != 0) {
                        weights[hull.berth()] += u64::from(case.weight);
                    }
                }
                weights.iter().map(|&weight| weight as f32 / total.max(1) as f32).collect()
            }
        }
    }

    /// `None` when there are too many fleets to list.
    pub(crate) fn lookahead(&self) -> Option<Lookahead> {
        match &self.count {
            Count::Exact(cases) => Some(Lookahead::new(self.berths, cases.clone())),
            Count::Estimated(_) => None,
        }
    }

    /// For each of `Berths::aims`, the weight of the fleets that it would hit, and that of the
    /// cells. Whole numbers, and all zero when there are too many fleets to list.
    pub(crate) fn hits_by_aim(&self) -> Vec<(u64, u64)> {
        let mut hits = vec![(0, 0); self.berths.aims.len()];
        let Count::Exact(cases) = &self.count else { return hits };
        for case in cases {
            let (weight, mut counted) = (u64::from(case.weight), [false; berths::MOST_AIMS]);
            for hull in &case.hulls {
                for &(aim, parts) in &self.berths.all[hull.berth()].exposure {
                    let (aim, cells) = (usize::from(aim), (parts & hull.intact()).count_ones());
                    if cells > 0 {
                        hits[aim].0 += if counted[aim] { 0 } else { weight };
                        hits[aim].1 += weight * u64::from(cells);
                        counted[aim] = true;
                    }
                }
            }
        }
        hits
    }
}
