//! Where the ships are likely to be, given a chart, and what to fire at next. Admiral, the coach
//! and par all count with this.

mod berths;
mod census;
mod estimate;
mod lookahead;
mod prior;
mod search;
mod sweep;
#[cfg(test)]
mod tests;

pub(crate) use berths::Berths;
pub(crate) use prior::Prior;
pub(crate) use search::Search;
pub(crate) use sweep::Appeal;

use super::{Cell, CellSet, Chart};
use census::Census;

/// Exact while at most two ships are afloat, so always in Battleship+. Otherwise an estimate.
pub(crate) struct Odds {
    berths: &'static Berths,
    struck: CellSet,
    /// The chance that a ship afloat lies in each berth.
    by_berth: Vec<f32>,
    census: Option<Census>,
}

impl Odds {
    pub(crate) fn new(chart: &Chart, prior: &Prior) -> Self {
        let berths = Berths::of(chart.rules());
        let fits = berths.fits(chart);
        let census = Census::take(berths, &fits, prior);
        let by_berth = match &census {
            Some(census) => census.by_berth(),
            None => estimate::by_berth(berths, &fits, prior),
        };
        Self { berths, struck: chart.struck(), by_berth, census }
    }

    /// The chance that a ship afloat lies in each berth, by the berth's number.
    pub(crate) fn by_berth(&self) -> &[f32] {
        &self.by_berth
    }

    /// The chance that each cell would be a new hit, by `Cell::index`.
    pub(crate) fn by_cell(&self) -> Vec<f32> {
        let mut chances = vec![0.0; Cell::COUNT];
        for (berth, chance) in self.berths.all.iter().zip(&self.by_berth) {
            for cell in &berth.cells {
                chances[cell.index()] += chance;
            }
        }
        self.struck.iter().for_each(|cell| chances[cell.index()] = 0.0);
        chances
    }

    pub(crate) fn of_hitting(&self, aim: Cell) -> f32 {
        match &self.census {
            Some(census) => census.share_hit(aim),
            // Only Classic has so many ships, and there a shot is one cell.
            None => self.by_cell()[aim.index()],
        }
    }

    /// How many ships a blast over these cells sinks, on average.
    pub(crate) fn sinkings(&self, blast: CellSet) -> f32 {
        let berths = self.berths.all.iter().zip(&self.by_berth);
        let sunk = berths.filter(|berth| (berth.0.ship.cells() - self.struck - blast).is_empty());
        sunk.map(|berth| berth.1).sum()
    }
}

/// For each of `Berths::aims`, how many of the fleets that fit it would hit, and how many of
/// their cells. `None` when there are too many fleets to list.
pub(crate) fn count_hits(chart: &Chart) -> Option<Vec<(u64, u64)>> {
    let berths = Berths::of(chart.rules());
    Some(Census::take(berths, &berths.fits(chart), &Prior::uniform(chart.rules()))?.count_hits())
}
