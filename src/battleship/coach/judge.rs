//! Weighing one shot against the best one.

use super::reason::{Prospect, reason};
use super::{EFFORT, Grade, Hundredths, Verdict};
use crate::battleship::odds::{Appeal, Berths, Odds, Prior, Search};
use crate::battleship::{Cell, Chart};

/// Drawing up the odds, or an estimate, takes about as long as playing out this many fleets.
const ESTIMATE_EFFORT: usize = 2000;

/// Early in Classic the misses to come are estimated: so many for the water left to search, and so
/// many for each ship whose ends are not known yet. Checked by `arena battleship-review`.
const MISSES_SEARCHING: f32 = 2.1;
const MISSES_A_SHIP: f32 = 1.3;
/// There, a shot with a share of the best one's appeal wastes the rest of a turn, less this much for
/// what it still tells. Set so that luck averages to zero in `arena battleship-review`.
const FORGIVEN: f32 = 0.5;

pub(super) struct Judge {
    odds: Odds,
    search: Search,
}

impl Judge {
    pub(super) fn new(chart: &Chart, prior: &Prior) -> Self {
        let odds = Odds::new(chart, prior);
        Self { search: Search::new(chart, &odds, EFFORT), odds }
    }

    /// How long `think` or `verdict` takes, in fleets played out.
    pub(super) fn effort(&self) -> usize {
        match &self.search {
            Search::Exact(playoff) => playoff.fleets(),
            Search::Estimated(_) => ESTIMATE_EFFORT,
        }
    }

    /// Does one piece of the search. False once nothing is left to do.
    pub(super) fn think(&mut self) -> bool {
        match &mut self.search {
            Search::Exact(playoff) => playoff.play_next(),
            Search::Estimated(_) => false,
        }
    }

    /// The shots that best play needs from here, on average.
    pub(super) fn remaining(&self, chart: &Chart) -> Hundredths {
        hundredths(match &self.search {
            Search::Exact(playoff) => playoff.best().map_or(0.0, |best| best.1),
            Search::Estimated(_) => estimate_remaining(chart, &self.odds),
        })
    }

    /// Its luck is left at zero, since that depends on what happened next.
    pub(super) fn verdict(mut self, chart: &Chart, aim: Cell) -> Verdict {
        let (best, cost) = match &mut self.search {
            Search::Exact(playoff) => {
                let shots = playoff.play(aim);
                let (best, fewest) = playoff.best().unwrap_or((aim, shots));
                (best, shots - fewest)
            }
            Search::Estimated(appeal) => {
                (appeal.best_aim().unwrap_or(aim), estimate_cost(appeal, aim))
            }
        };
        let cost = hundredths(cost);
        let best = if cost == 0 { aim } else { best };
        let [taken, better] = [aim, best].map(|aim| Prospect::new(chart, &self.odds, aim));
        let grade = Grade::of(cost);
        let why = reason(chart, grade, &taken, &better);
        Verdict { aim, best, cost, grade, luck: 0, remaining: self.remaining(chart), why }
    }
}

fn hundredths(shots: f32) -> Hundredths {
    (shots * 100.0 + 0.5) as Hundredths
}

fn estimate_cost(appeal: &Appeal, aim: Cell) -> f32 {
    let share = appeal.share_of_best(aim);
    (1.0 - share) * (1.0 - FORGIVEN * share)
}

fn estimate_remaining(chart: &Chart, odds: &Odds) -> f32 {
    let (mut shots, mut water) = (-(chart.open_hits().len() as f32), 0.0);
    for class in chart.afloat() {
        let chances = &odds.by_berth()[Berths::of(chart.rules()).of_ship(class.kind)];
        // As unsure of this ship as of a choice among so many equally likely berths.
        let berths = 1.0 / chances.iter().map(|chance| chance * chance).sum::<f32>();
        let length = f32::from(class.length);
        water += (berths - 1.0).max(0.0) / (length * length);
        shots += length + MISSES_A_SHIP * (1.0 - 1.0 / berths);
    }
    shots + MISSES_SEARCHING * water.sqrt()
}
