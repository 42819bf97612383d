//! The computer opponents. Each has `Traits` that say how it aims and how it hides. Other code
//! calls the methods that read those traits, instead of matching on the variant.
//!
//! "Adding a Battleship opponent" in `docs/extending.md` lists the steps for a new one.

mod at_random;
mod by_odds;
mod by_pattern;
mod gunner;
mod habits;
mod hider;
pub(crate) mod hiding;
mod raid;
mod tactics;
#[cfg(test)]
mod tests;
mod thought;

use rand::Rng;
use strum::VariantArray;

use crate::battleship::rules::{Fleet, Rules};
pub(crate) use gunner::Gunner;
pub(crate) use hider::{Hider, HidingTable};
pub(crate) use raid::Raid;
pub(crate) use tactics::{SearchNumber, SearchPlan, Tactics};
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

    /// The mixture of searches that it draws from against a fleet which a player placed.
    pub(crate) fn tactics(self, rules: Rules) -> Option<Tactics<'static>> {
        match self.traits().aims {
            Aims::AtRandom | Aims::ByPattern => None,
            Aims::ByOdds { .. } => Tactics::of(rules),
        }
    }

    /// Chooses its search for a fleet that a player placed, after their `earlier` ones. `None` is
    /// the search that it uses for a random fleet.
    pub(crate) fn draw_search(
        self,
        rules: Rules,
        earlier: &[Fleet],
        rng: &mut impl Rng,
    ) -> Option<SearchNumber> {
        self.tactics(rules)?.draw_search(if self.learns() { earlier } else { &[] }, rng)
    }

    /// How it hides in a new game.
    pub(crate) fn hider(self) -> Hider {
        Hider { opponent: self, table: HidingTable::Formations }
    }

    pub(crate) fn hide(self, rules: Rules, rng: &mut impl Rng) -> Fleet {
        match self.traits().hides {
            Hides::AtRandom => Fleet::random(rules, rng),
            Hides::WhereHardToFind => self.hider().odds(rules).draw(rng),
        }
    }
}
