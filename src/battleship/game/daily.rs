//! Names a daily hunt.

use strum::VariantArray;

use crate::battleship::rules::Rules;
use crate::calendar::Day;

/// Each day has one hunt of each kind, with a fleet of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(crate) enum DailyKind {
    Sonar,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Daily {
    pub(crate) kind: DailyKind,
    pub(crate) day: Day,
}

impl DailyKind {
    /// The daily hunt that the screens offer first.
    pub(crate) const FEATURED: Self = Self::Sonar;

    pub(crate) fn on(self, day: Day) -> Daily {
        Daily { kind: self, day }
    }

    pub(crate) fn rules(self) -> Rules {
        match self {
            Self::Sonar => Rules::Sonar,
            Self::Plain => Rules::Plus,
        }
    }

    /// The par of every day's fleet. It is `None` where each fleet has a par of its own.
    pub(crate) fn fixed_par(self) -> Option<u8> {
        match self {
            Self::Sonar => Some(6),
            Self::Plain => None,
        }
    }
}
