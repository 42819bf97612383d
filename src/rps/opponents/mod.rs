//! The computer opponents. An opponent sees only finished rounds, and chooses its weapon before the
//! player does.

mod machine;
pub(crate) mod mind_reader;
mod reason;
mod tally;

use rand::Rng;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub(crate) use self::machine::Machine;
use self::mind_reader::MindReader;
pub(crate) use self::reason::{Reason, Step, Tendency};
use crate::rps::rules::{Round, Score, Weapon};

/// Names an opponent. Other code calls the methods here, instead of matching on the variant.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum RpsOpponent {
    #[default]
    Tally,
    Dice,
    MindReader,
}

impl RpsOpponent {
    /// Whether the player's weapons have any effect on the opponent's own.
    pub(crate) fn studies_player(self) -> bool {
        match self {
            Self::Tally | Self::MindReader => true,
            Self::Dice => false,
        }
    }

    /// Whether it learns from the player's earlier games too.
    pub(crate) fn remembers_games(self) -> bool {
        match self {
            Self::MindReader => true,
            Self::Tally | Self::Dice => false,
        }
    }

    /// Whether its choices can come with a `Reason`, for the player to read.
    pub(crate) fn gives_reasons(self) -> bool {
        match self {
            Self::MindReader => true,
            Self::Tally | Self::Dice => false,
        }
    }

    /// What it expected of the player in the round after `before`, for which it gave this `reason`.
    pub(crate) fn expectation(self, before: &[Round], reason: Option<&Reason>) -> Expectation {
        match self {
            Self::Tally => tally::expectation(&Score::of(before)),
            Self::Dice => Expectation::Nothing,
            Self::MindReader => match reason {
                Some(Reason::People { expected } | Reason::Habit { expected, .. }) => {
                    Expectation::Weapon(*expected)
                }
                Some(Reason::AtRandom) => Expectation::Nothing,
                None => Expectation::Untold,
            },
        }
    }
}

/// What an opponent expected the player to choose in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expectation {
    Weapon(Weapon),
    /// It played at random.
    Nothing,
    /// It had a prediction, but no simple reason to show for it.
    Untold,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct WeaponChoice {
    pub(crate) weapon: Weapon,
    /// Why the opponent chose it. The player sees this after the round.
    pub(crate) reason: Option<Reason>,
}

/// An opponent's state during a game.
pub(crate) enum Mind {
    Tally(Score),
    Dice,
    Reader(Box<MindReader>),
    Machine(Machine, Vec<Round>),
}

impl Mind {
    /// `earlier` is the player's recent games, oldest first, and `rounds` this game so far.
    pub(crate) fn new(opponent: RpsOpponent, earlier: &[Vec<Round>], rounds: &[Round]) -> Self {
        match opponent {
            RpsOpponent::Tally => Self::Tally(Score::of(rounds)),
            RpsOpponent::Dice => Self::Dice,
            RpsOpponent::MindReader => Self::Reader(Box::new(MindReader::new(earlier, rounds))),
        }
    }

    pub(crate) fn observe(&mut self, round: Round) {
        match self {
            Self::Tally(score) => score.count(round),
            Self::Dice => {}
            Self::Reader(reader) => reader.observe(round),
            Self::Machine(_, rounds) => rounds.push(round),
        }
    }

    pub(crate) fn choose(&self, rng: &mut impl Rng) -> WeaponChoice {
        match self {
            Self::Tally(score) => WeaponChoice { weapon: tally::choose(score, rng), reason: None },
            Self::Dice => WeaponChoice { weapon: Weapon::random(rng), reason: None },
            Self::Reader(reader) => reader.choose(rng),
            Self::Machine(machine, rounds) => {
                let weapon = machine.weapon_after(rounds).unwrap_or_else(|| Weapon::random(rng));
                WeaponChoice { weapon, reason: None }
            }
        }
    }
}
