//! The prior distribution: how likely each fleet is before the first shot.

use rand::{Rng, RngExt};

use super::{Berths, Formations};
use crate::battleship::rules::{Fleet, Rules, Ship, ShipKind};

/// The likeliest formation can be two to this power times as likely as the rarest.
pub(crate) const MOST_DOUBLINGS: u8 = 15;

/// A weight for each berth. A legal fleet is as likely as the product of its ships' weights, which
/// its formation may double a number of times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Prior {
    rules: Rules,
    pub(super) weights: Vec<u32>,
    /// This has an entry for each formation, or is empty if the ships lie independently.
    pub(super) doublings: Vec<u8>,
}

/// How one berth changes the weight of each berth that could make a fleet with it.
pub(super) struct Partners<'a> {
    formations: &'a [u16],
    doublings: &'a [u8],
}

impl Partners<'_> {
    /// `weight` is the product of two berths' weights, and may already fill 24 of its 32 bits. So
    /// instead of being doubled, it is halved for each doubling that its formation lacks.
    #[inline(always)]
    pub(super) fn weigh(&self, berth: usize, weight: u32) -> u32 {
        if self.doublings.is_empty() {
            return weight;
        }
        let doublings = self.doublings[usize::from(self.formations[berth])];
        (weight >> (MOST_DOUBLINGS - doublings)).max(1)
    }
}

impl Prior {
    /// The weight of each ship's likeliest berth. Whole numbers keep the counting exact.
    const HEAVIEST: f32 = 4096.0;

    pub(crate) fn uniform(rules: Rules) -> Self {
        Self { rules, weights: vec![1; Berths::of(rules).all.len()], doublings: Vec::new() }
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
        Self { rules, weights, doublings: Vec::new() }
    }

    /// `doublings` has an entry for each formation, of at most `MOST_DOUBLINGS`.
    pub(crate) fn by_formation(rules: Rules, doublings: Vec<u8>) -> Self {
        let weights = vec![Self::HEAVIEST as u32; Berths::of(rules).all.len()];
        Self { rules, weights, doublings }
    }

    /// Like `new`, but the formations count too, as in `by_formation`.
    pub(crate) fn with_formations(rules: Rules, liking: &[f32], doublings: Vec<u8>) -> Self {
        Self { doublings, ..Self::new(rules, liking) }
    }

    /// A sunk ship has the same weight in every fleet. It must be large if it is to be halved.
    pub(super) fn weight_of_sunk_ship(&self) -> u32 {
        if self.doublings.is_empty() { 1 } else { Self::HEAVIEST as u32 }
    }

    pub(super) fn partners(&self, berth: Option<usize>) -> Partners<'_> {
        match berth {
            Some(berth) if !self.doublings.is_empty() => Partners {
                formations: Formations::of(self.rules).with_berth(berth),
                doublings: &self.doublings,
            },
            _ => Partners { formations: &[], doublings: &[] },
        }
    }

    pub(crate) fn draw(&self, rng: &mut impl Rng) -> Fleet {
        let most_doublings = self.doublings.iter().copied().max();
        // On an overlap, start the whole fleet again. Retrying only one ship would bias the result.
        loop {
            let classes = self.rules.classes().iter();
            let ships = classes.map(|class| self.draw_ship(class.kind, rng));
            if let Ok(fleet) = Fleet::from_ships(self.rules, ships)
                && most_doublings.is_none_or(|most| self.keeps(&fleet, most, rng))
            {
                return fleet;
            }
        }
    }

    /// A fleet is kept in proportion to the weight of its formation.
    fn keeps(&self, fleet: &Fleet, most_doublings: u8, rng: &mut impl Rng) -> bool {
        let formation = Formations::of(self.rules).number(fleet);
        formation.is_some_and(|it| {
            rng.random_range(0..1_u32 << most_doublings) < 1 << self.doublings[it]
        })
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
