//! The latest rounds, with those marked that make a point.

use crate::rps::rules::Round;

/// Two rows of a phone's picture.
const ROUNDS_SHOWN: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Strip {
    /// The oldest first, each with whether it is marked.
    pub(crate) rounds: Vec<(Round, bool)>,
    pub(crate) shows_computer: bool,
}

impl Strip {
    pub(super) fn latest(all: impl Iterator<Item = (Round, bool)>, shows_computer: bool) -> Self {
        let mut rounds: Vec<_> = all.collect();
        Self { rounds: rounds.split_off(rounds.len().saturating_sub(ROUNDS_SHOWN)), shows_computer }
    }
}
