//! An opponent in Rock Paper Scissors. It is given finished rounds, and never its sealed weapon.

use super::{Mood, Presence};
use crate::rps::opponents::{Expectation, Reason, RpsOpponent};
use crate::rps::rules::{Outcome, Round, Weapon};

/// It speaks of one round in so many, at most.
const ROUNDS_TO_A_REMARK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundRemark {
    /// With how many of the player's games it remembers.
    Greeting(usize),
    /// It played against this weapon, and the player chose it.
    Foresaw(Weapon),
    /// It played against this weapon, and lost to another.
    Misjudged(Weapon),
    /// It won a round with no guess behind it.
    WasLucky,
    Won,
    Beaten,
}

impl Presence<RoundRemark> {
    /// `reason` is that of the last round, and `ending` the player's outcome.
    pub(in crate::app) fn in_rounds(
        opponent: RpsOpponent,
        rounds: &[Round],
        reason: Option<&Reason>,
        ending: Option<Outcome>,
        remembered: usize,
    ) -> Self {
        let (mood, remark) = match (ending, rounds.split_last()) {
            (Some(Outcome::Win), _) => (Mood::Beaten, Some(RoundRemark::Beaten)),
            (Some(Outcome::Loss), _) => (Mood::Pleased, Some(RoundRemark::Won)),
            (Some(Outcome::Tie), _) => (Mood::Calm, None),
            (None, None) => (Mood::Calm, Some(RoundRemark::Greeting(remembered))),
            (None, Some((last, before))) => {
                let expectation = opponent.expectation(before, reason);
                let remark = match (last.outcome(), expectation) {
                    (Outcome::Win, Expectation::Weapon(weapon)) => {
                        Some(RoundRemark::Misjudged(weapon))
                    }
                    (Outcome::Loss, Expectation::Weapon(weapon)) if weapon == last.player => {
                        Some(RoundRemark::Foresaw(weapon))
                    }
                    (Outcome::Loss, Expectation::Weapon(_) | Expectation::Nothing) => {
                        Some(RoundRemark::WasLucky)
                    }
                    _ => None,
                };
                let mood = match last.outcome() {
                    Outcome::Win => Mood::Worried,
                    Outcome::Loss => Mood::Pleased,
                    Outcome::Tie => Mood::Calm,
                };
                (mood, remark.filter(|_| rounds.len().is_multiple_of(ROUNDS_TO_A_REMARK)))
            }
        };
        Self { mood, remark }
    }
}
