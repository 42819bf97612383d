//! Cadet aims at random, among the shots that the rules allow.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::battleship::{Cell, Chart};

pub(super) fn aim(chart: &Chart, rng: &mut impl Rng) -> Option<Cell> {
    chart.legal_aims().collect::<Vec<_>>().choose(rng).copied()
}

#[cfg(test)]
mod tests {
    use crate::battleship::opponents::{Gunner, Opponent};
    use crate::battleship::{CellSet, Chart, Rules};

    #[test]
    fn the_default_opponent_may_open_anywhere() {
        let chart = Chart::new(Rules::Plus);
        let opening = |seed| Gunner::new(Opponent::default(), Rules::Plus, &[], seed).aim(&chart);
        assert_eq!((0..3000).filter_map(opening).collect::<CellSet>().len(), 200);
    }
}
