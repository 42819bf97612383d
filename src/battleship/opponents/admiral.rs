//! Admiral weighs every fleet that fits its chart, and plays its likeliest shots out to the end.

use super::habits;
use super::view::View;
use crate::battleship::odds::{Berths, Lookahead, Odds, Prior};
use crate::battleship::{Cell, Chart, Depth, Fleet, Rules};

const OPENING: [(u8, u8); 8] = [(7, 7), (4, 4), (2, 7), (7, 2), (5, 9), (9, 5), (2, 2), (9, 9)];

const CANDIDATES: usize = 8;
const WORK: usize = 400_000;
const CHESSBOARD_BONUS: f32 = 1.05;

pub(super) struct Admiral {
    view: View,
    /// As seen in `view`. `None` until the player shows a habit.
    learned: Option<Prior>,
}

impl Admiral {
    pub(super) fn new(rules: Rules, earlier: &[Fleet], seed: u64) -> Self {
        let (view, berths) = (View::new(seed), Berths::of(rules));
        let numbers = |fleet: &Fleet| {
            fleet
                .ships()
                .iter()
                .filter_map(|ship| berths.number(&view.ship(rules, ship)?))
                .collect()
        };
        let fleets: Vec<_> =
            earlier.iter().filter(|fleet| fleet.rules() == rules).map(numbers).collect();
        Self { view, learned: habits::learn(rules, &fleets) }
    }

    pub(super) fn aim(&self, chart: &Chart) -> Option<Cell> {
        let chart = &self.view.chart(chart);
        let aim = match &self.learned {
            Some(prior) => best_aim(chart, prior),
            None => opening(chart).or_else(|| best_aim(chart, &Prior::uniform(chart.rules()))),
        };
        Some(self.view.undone().cell(aim?))
    }
}

fn opening(chart: &Chart) -> Option<Cell> {
    let &(row, column) = OPENING.get(chart.shots().len())?;
    let aim = Cell::new(row, column, Depth::Surface)?;
    (chart.rules() == Rules::Plus && chart.hits().is_empty() && chart.check(aim).is_ok())
        .then_some(aim)
}

fn best_aim(chart: &Chart, prior: &Prior) -> Option<Cell> {
    let odds = Odds::new(chart, prior);
    match odds.lookahead() {
        Some(lookahead) => search(lookahead),
        None => likeliest(chart, &odds),
    }
}

fn search(mut lookahead: Lookahead) -> Option<Cell> {
    let aims = lookahead.candidates(CANDIDATES);
    let mut best = (*aims.first()?, f32::MAX);
    if lookahead.fleets() * 40 > WORK {
        return Some(best.0);
    }
    for aim in aims {
        let shots = lookahead.shots_from(aim);
        if shots < best.1 - 1e-4 {
            best = (aim, shots);
        }
        if lookahead.work() > WORK {
            break;
        }
    }
    Some(best.0)
}

fn likeliest(chart: &Chart, odds: &Odds) -> Option<Cell> {
    let mut worth = [0.0; Cell::COUNT];
    for (berth, chance) in Berths::of(chart.rules()).all.iter().zip(odds.by_berth()) {
        if chance > 0.0 {
            for cell in &berth.cells {
                worth[cell.index()] += chance;
            }
        }
    }
    let mut best = (None, 0.0);
    for aim in Depth::Surface.cells().filter(|&aim| !chart.struck().contains(aim)) {
        let is_dark = (aim.row() + aim.column()) % 2 == 0;
        let bonus = if is_dark && chart.open_hits().is_empty() { CHESSBOARD_BONUS } else { 1.0 };
        if worth[aim.index()] * bonus > best.1 {
            best = (Some(aim), worth[aim.index()] * bonus);
        }
    }
    best.0
}
