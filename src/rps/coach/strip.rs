//! The latest rounds of a game, as a review pictures them. The rounds that are evidence for the
//! review's lesson are marked.

use crate::rps::rules::Round;

/// This many rounds fill two rows on a phone.
const ROUNDS_SHOWN: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LatestRounds {
    /// The oldest round comes first.
    pub(crate) rounds: Vec<PicturedRound>,
    pub(crate) shows_computers_weapons: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PicturedRound {
    pub(crate) round: Round,
    pub(crate) is_marked: bool,
}

impl LatestRounds {
    /// Keeps the latest of `all_rounds`, to be pictured with only the player's weapons.
    pub(super) fn of(all_rounds: impl Iterator<Item = PicturedRound>) -> Self {
        let mut rounds: Vec<_> = all_rounds.collect();
        Self {
            rounds: rounds.split_off(rounds.len().saturating_sub(ROUNDS_SHOWN)),
            shows_computers_weapons: false,
        }
    }
}
