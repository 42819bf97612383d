//! The prior distribution: how likely each fleet is before the first shot.

use rand::{Rng, RngExt};

use super::Berths;
use crate::battleship::rules::{Fleet, Rules, Ship, ShipKind};

/// A weight for each berth. A legal fleet is as likely as the product of its ships' weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Prior {
    rules: Rules,
    pub(super) weights: Vec<u32>,
}

impl Prior {
    /// The weight of each ship's likeliest berth. Whole numbers keep the counting exact.
    const HEAVIEST: f32 = 4096.0;

    pub(crate) fn uniform(rules: Rules) -> Self {
        Self { rules, weights: vec![1; Berths::of(rules).all.len()] }
    }

    /// `liking` has a relative weight for each berth, positive and on any scale. No berth gets a
    /// weight of zero.
    pub(crate) fn new(rules: Rules, liking: &[f32]) -> Self {
        let mut weights = Vec::new();
        for class in rules.classes() {
            let liking = &liking[Berths::of(rules).of_ship(class.kind)];
            let most = liking.iter().copied().fold(0.0, f32::max);
            for like in liking {
                weights.push(((like / most * Self::HEAVIEST) as u32).max(1));
            }
        }
        Self { rules, weights }
    }

    pub(crate) fn draw(&self, rng: &mut impl Rng) -> Fleet {
        // On an overlap, start the whole fleet again. Retrying only one ship would bias the result.
        loop {
            let classes = self.rules.classes().iter();
            let ships = classes.map(|class| self.draw_ship(class.kind, rng));
            if let Ok(fleet) = Fleet::from_ships(self.rules, ships) {
                return fleet;
            }
        }
    }

    /// Picks berths at random until one is kept. A berth is kept in proportion to its weight.
    fn draw_ship(&self, kind: ShipKind, rng: &mut impl Rng) -> Ship {
        let berths = Berths::of(self.rules);
        loop {
            let berth = rng.random_range(berths.of_ship(kind));
            if rng.random_range(0..Self::HEAVIEST as usize) < self.weights[berth] as usize {
                return berths.all[berth].ship;
            }
        }
    }
}
