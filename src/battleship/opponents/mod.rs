//! The computer's side. An opponent is given a `Chart`, which holds no fleet that is afloat.

mod cadet;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::{Cell, Chart, Fleet, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Opponent {
    #[default]
    Cadet,
}

impl Opponent {
    pub(crate) const ALL: [Self; 1] = [Self::Cadet];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cadet => "Cadet",
        }
    }

    /// Its name in saved games and on the arena's command line, which can never change.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
        }
    }

    pub(crate) fn style(self) -> &'static str {
        match self {
            Self::Cadet => "Fires at random, even after a hit. A gentle first battle.",
        }
    }

    pub(crate) fn hide(self, rules: Rules, rng: &mut impl Rng) -> Fleet {
        Fleet::random(rules, rng)
    }
}

/// An opponent ready to fire in one game.
pub(crate) struct Gunner {
    opponent: Opponent,
    seed: u64,
}

impl Gunner {
    /// How many of a player's fleets are worth keeping for `new`.
    pub(crate) const FLEETS_REMEMBERED: usize = 40;

    /// `earlier` is the fleets that this player hid in finished games, oldest first.
    pub(crate) fn new(opponent: Opponent, _rules: Rules, _earlier: &[Fleet], seed: u64) -> Self {
        Self { opponent, seed }
    }

    /// The same seed and chart always get the same aim, so a reload or a second tab cannot
    /// change a reply. `None` only when nothing is left to fire at.
    pub(crate) fn aim(&self, chart: &Chart) -> Option<Cell> {
        let rng = &mut StdRng::seed_from_u64(self.seed.rotate_left(8) ^ chart.shots().len() as u64);
        match self.opponent {
            Opponent::Cadet => cadet::aim(chart, rng),
        }
    }
}
