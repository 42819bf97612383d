//! An opponent's mood and remarks in Rock Paper Scissors. It is given finished rounds, and never
//! its sealed weapon.

use super::{Mood, Presence};
use crate::rps::opponents::{Expectation, Reason, RpsOpponent};
use crate::rps::rules::{Outcome, Round, Weapon};

/// The opponent remarks on at most one round in this many.
const ROUNDS_TO_A_REMARK: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundRemark {
    /// The opponent remembers this many of the player's games.
    Greeting(usize),
    /// The opponent predicted this weapon, and the player chose it.
    Foresaw(Weapon),
    /// The opponent predicted this weapon, and lost to a different one.
    Misjudged(Weapon),
    /// The opponent won a round without having predicted the player's weapon.
    WasLucky,
    Won,
    Beaten,
}

impl Presence<RoundRemark> {
    /// `reason` is the opponent's for the last round. `ending` is the player's outcome.
    pub(in crate::app) fn in_rounds(
        opponent: RpsOpponent,
        rounds: &[Round],
        reason: Option<&Reason>,
        ending: Option<Outcome>,
        remembered: usize,
    ) -> Self {
        if let Some(outcome) = ending {
            return match outcome {
                Outcome::Win => Self::saying(Mood::Beaten, RoundRemark::Beaten),
                Outcome::Loss => Self::saying(Mood::Pleased, RoundRemark::Won),
                Outcome::Tie => Self::silent(Mood::Calm),
            };
        }
        let Some((&last, before)) = rounds.split_last() else {
            return Self::saying(Mood::Calm, RoundRemark::Greeting(remembered));
        };
        let mood = Mood::after_round(Some(last));
        if !rounds.len().is_multiple_of(ROUNDS_TO_A_REMARK) {
            return Self::silent(mood);
        }
        Self { mood, remark: remark_on(last, opponent.expectation(before, reason)) }
    }
}

impl Mood {
    pub(crate) fn after_round(round: Option<Round>) -> Self {
        match round.map(Round::outcome) {
            Some(Outcome::Win) => Self::Worried,
            Some(Outcome::Loss) => Self::Pleased,
            Some(Outcome::Tie) | None => Self::Calm,
        }
    }
}

fn remark_on(round: Round, expectation: Expectation) -> Option<RoundRemark> {
    match (round.outcome(), expectation) {
        (Outcome::Win, Expectation::Weapon(weapon)) => Some(RoundRemark::Misjudged(weapon)),
        (Outcome::Loss, Expectation::Weapon(weapon)) if weapon == round.player => {
            Some(RoundRemark::Foresaw(weapon))
        }
        (Outcome::Loss, Expectation::Weapon(_) | Expectation::Nothing) => {
            Some(RoundRemark::WasLucky)
        }
        _ => None,
    }
}
