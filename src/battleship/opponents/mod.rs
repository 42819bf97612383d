//! The computer's side. An opponent is given a `Chart`, which holds no fleet that is afloat.

mod admiral;
mod cadet;
mod captain;
mod habits;
pub(crate) mod hiding;
#[cfg(test)]
mod tests;

use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};

use super::odds::Prior;
use super::{Cell, Chart, Fleet, Rules};
use admiral::Admiral;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Opponent {
    #[default]
    Cadet,
    Captain,
    Admiral,
}

impl Opponent {
    pub(crate) const ALL: [Self; 3] = [Self::Cadet, Self::Captain, Self::Admiral];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cadet => "Cadet",
            Self::Captain => "Captain",
            Self::Admiral => "Admiral",
        }
    }

    /// Its name in saved games and on the arena's command line, which can never change.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Cadet => "cadet",
            Self::Captain => "captain",
            Self::Admiral => "admiral",
        }
    }

    pub(crate) fn style(self) -> &'static str {
        match self {
            Self::Cadet => "Fires at random, even after a hit. A gentle first battle.",
            Self::Captain => "Sweeps in a pattern, and finishes any ship that it hits.",
            Self::Admiral => "Weighs every possible fleet, hides well, and learns where you hide.",
        }
    }

    pub(crate) fn hide(self, rules: Rules, rng: &mut impl Rng) -> Fleet {
        match self {
            Self::Cadet | Self::Captain => Fleet::random(rules, rng),
            Self::Admiral => self.hiding(rules).draw(rng),
        }
    }

    /// The odds with which `hide` picks each fleet. They are no secret: the coach uses them.
    pub(crate) fn hiding(self, rules: Rules) -> Prior {
        match self {
            Self::Cadet | Self::Captain => Prior::uniform(rules),
            Self::Admiral => hiding::prior(rules),
        }
    }
}

/// An opponent ready to fire in one game.
pub(crate) struct Gunner {
    mind: Mind,
    seed: u64,
}

enum Mind {
    Cadet,
    Captain,
    Admiral(Admiral),
}

impl Gunner {
    /// How many of a player's fleets are worth keeping for `new`.
    pub(crate) const FLEETS_REMEMBERED: usize = 40;

    /// `earlier` is the fleets that this player hid in finished games, oldest first.
    pub(crate) fn new(opponent: Opponent, rules: Rules, earlier: &[Fleet], seed: u64) -> Self {
        let recent = &earlier[earlier.len().saturating_sub(Self::FLEETS_REMEMBERED)..];
        let mind = match opponent {
            Opponent::Cadet => Mind::Cadet,
            Opponent::Captain => Mind::Captain,
            Opponent::Admiral => Mind::Admiral(Admiral::new(rules, recent, seed)),
        };
        Self { mind, seed }
    }

    /// The same seed and chart always get the same aim, so a reload or a second tab cannot
    /// change a reply. `None` only when nothing is left to fire at.
    pub(crate) fn aim(&self, chart: &Chart) -> Option<Cell> {
        let rng = &mut StdRng::seed_from_u64(self.seed.rotate_left(8) ^ chart.shots().len() as u64);
        match &self.mind {
            Mind::Cadet => cadet::aim(chart, rng),
            Mind::Captain => captain::aim(chart, rng),
            Mind::Admiral(admiral) => admiral.aim(chart),
        }
    }
}
