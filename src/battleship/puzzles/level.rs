//! How hard a puzzle is, and how far a player has climbed.

use std::ops::RangeInclusive;

use super::puzzle::MOST_ANSWERS;

const LEVELS: u8 = 5;

/// Steps climbed. A solved puzzle is one up, and an answer that is not even close one down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u8);

impl Rank {
    pub(crate) const STEPS_PER_LEVEL: u8 = 3;
    const TOP: u8 = LEVELS * Self::STEPS_PER_LEVEL;

    pub(crate) fn new(steps: u8) -> Option<Self> {
        (steps <= Self::TOP).then_some(Self(steps))
    }

    pub(crate) fn steps(self) -> u8 {
        self.0
    }

    pub(crate) fn up(self) -> Self {
        Self((self.0 + 1).min(Self::TOP))
    }

    pub(crate) fn down(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// From 1 to 5.
    pub(crate) fn level(self) -> u8 {
        (self.0 / Self::STEPS_PER_LEVEL + 1).min(LEVELS)
    }

    pub(crate) fn steps_into_level(self) -> u8 {
        self.0 - (self.level() - 1) * Self::STEPS_PER_LEVEL
    }
}

/// A puzzle is harder with more fleets to weigh, and with fewer shots that are right.
pub(super) struct Difficulty {
    pub(super) fleets: RangeInclusive<usize>,
    pub(super) most_answers: usize,
}

impl Difficulty {
    pub(super) fn of(level: u8) -> Self {
        let (fleets, most_answers) = match level {
            ..=1 => (1..=1, MOST_ANSWERS),
            2 => (2..=3, MOST_ANSWERS),
            3 => (4..=11, MOST_ANSWERS),
            4 => (12..=19, MOST_ANSWERS),
            LEVELS.. => (20..=50, 1),
        };
        Self { fleets, most_answers }
    }
}
