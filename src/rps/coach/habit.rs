//! A habit that was found, with the counts that show it.

use super::evidence::Evidence;
use super::pattern::Pattern;
use crate::rps::rules::Weapon;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Habit {
    pub(crate) pattern: Pattern,
    /// The rounds in which it could have been followed.
    pub(crate) occasions: usize,
    /// The habit, and then what the player did instead.
    pub(crate) bars: Vec<Bar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub(crate) counted: Counted,
    pub(crate) count: usize,
    /// The count that chance would give, to the nearest whole.
    pub(crate) chance: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    Weapon(Weapon),
    Followed,
    Broken,
}

impl Habit {
    pub(super) fn of(pattern: Pattern, evidence: &Evidence) -> Self {
        let count = |pattern| evidence.count(pattern).0 as usize;
        let occasions = evidence.count(pattern).1 as usize;
        let bar = |counted, count, ways: usize| Bar {
            counted,
            count,
            chance: (occasions * ways + 1) / 3,
        };
        let bars = if let Pattern::Favourite(favourite) = pattern {
            let weapons = [favourite, favourite.beaten_by(), favourite.beaten_by().beaten_by()];
            weapons.map(|one| bar(Counted::Weapon(one), count(Pattern::Favourite(one)), 1)).into()
        } else {
            vec![
                bar(Counted::Followed, count(pattern), pattern.ways()),
                bar(Counted::Broken, occasions - count(pattern), 3 - pattern.ways()),
            ]
        };
        Self { pattern, occasions, bars }
    }
}
