//! Admiral weighs every fleet that fits its chart, and plays its likeliest shots out to the end.

use super::habits;
use crate::battleship::odds::{Berths, Odds, Prior, Search};
use crate::battleship::view::View;
use crate::battleship::{Cell, Chart, Depth, Fleet, Rules};

/// Surface shots for Battleship+, until one hits. Looking ahead from so many fleets takes too long.
const OPENING: [(u8, u8); 8] = [(7, 7), (4, 4), (2, 7), (7, 2), (5, 9), (9, 5), (2, 2), (9, 9)];
/// Fleets played out for a move. Twice as many gain nothing, and a move must fit in a frame.
const EFFORT: usize = 24_000;

pub(super) struct Admiral {
    view: View,
    /// As seen in `view`. `None` until the player shows a habit.
    learned: Option<Prior>,
}

impl Admiral {
    pub(super) fn new(rules: Rules, earlier: &[Fleet], seed: u64) -> Self {
        let (view, berths) = (View::new(seed), Berths::of(rules));
        let numbers = |fleet: &Fleet| {
            let ships = fleet.ships().iter();
            ships.filter_map(|ship| berths.number(&view.ship(rules, ship)?)).collect()
        };
        let fleets: Vec<_> =
            earlier.iter().filter(|fleet| fleet.rules() == rules).map(numbers).collect();
        Self { view, learned: habits::learn(rules, &fleets) }
    }

    pub(super) fn aim(&self, chart: &Chart) -> Option<Cell> {
        let chart = &self.view.chart(chart);
        let search = |prior| Search::new(chart, &Odds::new(chart, prior), EFFORT).best_aim();
        let uniform = Prior::uniform(chart.rules());
        let aim = match &self.learned {
            Some(prior) => search(prior),
            None => opening(chart).or_else(|| search(&uniform)),
        };
        Some(self.view.undone().cell(aim?))
    }
}

fn opening(chart: &Chart) -> Option<Cell> {
    let &(row, column) = OPENING.get(chart.shots().len())?;
    let aim = Cell::new(row, column, Depth::Surface)?;
    let applies = chart.rules() == Rules::Plus && chart.hits().is_empty();
    (applies && chart.check(aim).is_ok()).then_some(aim)
}
