//! The computer opponents. Each has `Traits` that say how it aims and how it hides. Other code
//! calls the methods that read those traits, instead of matching on the variant.
//!
//! "Adding a Battleship opponent" in `docs/extending.md` lists the steps for a new one.

mod at_random;
mod by_odds;
mod by_pattern;
mod gunner;
mod habits;
pub(crate) mod hiding;
mod raid;
#[cfg(test)]
mod tests;
mod thought;

use rand::Rng;
use strum::VariantArray;

use crate::battleship::odds::Prior;
use crate::battleship::rules::{Fleet, Rules};
pub(crate) use gunner::Gunner;
pub(crate) use raid::Raid;
pub(crate) use thought::Thought;

/// Names an opponent. Saved games store this name.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum BattleshipOpponent {
    #[default]
    Cadet,
    Captain,
    Admiral,
}

struct Traits {
    aims: Aims,
    hides: Hides,
    skill: Skill,
}

/// Each way of aiming has a file of the same name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Aims {
    AtRandom,
    ByPattern,
    ByOdds {
        /// Whether it adjusts the odds by where the player hid ships in earlier games.
        learns: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hides {
    AtRandom,
    /// It prefers the berths that cost a shooter most, which are mainly along the edge.
    WhereHardToFind,
}

/// How hard an opponent is to beat, from the easiest to the hardest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Skill {
    Novice,
    Competent,
    Expert,
}

impl BattleshipOpponent {
    fn traits(self) -> Traits {
        match self {
            Self::Cadet => {
                Traits { aims: Aims::AtRandom, hides: Hides::AtRandom, skill: Skill::Novice }
            }
            Self::Captain => {
                Traits { aims: Aims::ByPattern, hides: Hides::AtRandom, skill: Skill::Competent }
            }
            Self::Admiral => Traits {
                aims: Aims::ByOdds { learns: true },
                hides: Hides::WhereHardToFind,
                skill: Skill::Expert,
            },
        }
    }

    pub(crate) fn skill(self) -> Skill {
        self.traits().skill
    }

    /// Whether it learns from where the player hid ships in earlier games.
    pub(crate) fn learns(self) -> bool {
        self.traits().aims == Aims::ByOdds { learns: true }
    }

    pub(crate) fn hides_at_random(self) -> bool {
        self.traits().hides == Hides::AtRandom
    }

    pub(crate) fn favours_edge(self) -> bool {
        self.traits().hides == Hides::WhereHardToFind
    }

    pub(crate) fn hide(self, rules: Rules, rng: &mut impl Rng) -> Fleet {
        match self.traits().hides {
            Hides::AtRandom => Fleet::random(rules, rng),
            Hides::WhereHardToFind => hiding::hard_to_find(rules).draw(rng),
        }
    }

    /// The distribution from which `hide` picks a fleet. It is public knowledge, so the coach may
    /// use it.
    pub(crate) fn hiding_odds(self, rules: Rules) -> Prior {
        match self.traits().hides {
            Hides::AtRandom => Prior::uniform(rules),
            Hides::WhereHardToFind => hiding::hard_to_find(rules),
        }
    }
}
