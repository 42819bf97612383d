//! A puzzle's difficulty, and the player's progress through the levels.

use std::ops::RangeInclusive;

use super::puzzle::MOST_ANSWERS;

const LEVELS: u8 = 5;

/// How many steps a player has climbed. A solved puzzle is one step up, and an answer that is not
/// even close is one step down.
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

    /// The level runs from 1 to `LEVELS`.
    pub(crate) fn level(self) -> u8 {
        (self.0 / Self::STEPS_PER_LEVEL + 1).min(LEVELS)
    }

    pub(crate) fn steps_into_level(self) -> u8 {
        self.0 - (self.level() - 1) * Self::STEPS_PER_LEVEL
    }
}

/// A puzzle is harder with more possible fleets, and with fewer shots that are right.
pub(super) struct Difficulty {
    pub(super) fleets: RangeInclusive<usize>,
    pub(super) most_answers: usize,
}

impl Difficulty {
    pub(super) fn of(level: u8) -> Self {
        let fleets = match level {
            ..=1 => 1..=1,
            2 => 2..=3,
            3 => 4..=11,
            4 => 12..=19,
            LEVELS.. => 20..=50,
        };
        let most_answers = if level < LEVELS { MOST_ANSWERS } else { 1 };
        Self { fleets, most_answers }
    }
}
