//! When a game ends.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Score;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub(crate) enum MatchLength {
    #[default]
    #[serde(rename = "until-quit")]
    UntilQuit,
    #[serde(rename = "first-to-3")]
    FirstToThree,
    #[serde(rename = "first-to-5")]
    FirstToFive,
    #[serde(rename = "first-to-10")]
    FirstToTen,
}

impl MatchLength {
    /// How many wins end the game, if any number does.
    pub(crate) fn wins(self) -> Option<usize> {
        match self {
            Self::UntilQuit => None,
            Self::FirstToThree => Some(3),
            Self::FirstToFive => Some(5),
            Self::FirstToTen => Some(10),
        }
    }

    pub(crate) fn is_reached(self, score: &Score) -> bool {
        self.wins().is_some_and(|wins| score.wins.max(score.losses) >= wins)
    }
}
