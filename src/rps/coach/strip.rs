//! The latest rounds as a review pictures them, with a mark on those that show its point.

use crate::rps::rules::Round;

/// This many rounds fill two rows on a phone.
const ROUNDS_SHOWN: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LatestRounds {
    /// The oldest round comes first. The flag says whether a round is marked.
    pub(crate) rounds: Vec<(Round, bool)>,
    pub(crate) shows_computers_weapons: bool,
}

impl LatestRounds {
    pub(super) fn latest(
        all: impl Iterator<Item = (Round, bool)>,
        shows_computers_weapons: bool,
    ) -> Self {
        let mut rounds: Vec<_> = all.collect();
        Self {
            rounds: rounds.split_off(rounds.len().saturating_sub(ROUNDS_SHOWN)),
            shows_computers_weapons,
        }
    }
}
