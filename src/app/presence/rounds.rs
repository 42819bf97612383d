//! An opponent in Rock Paper Scissors. It is given finished rounds, and never its sealed weapon.

use super::{Mood, Presence};
use crate::rps::opponents::{Reason, RpsOpponent};
use crate::rps::rules::{Outcome, Round, Score, Weapon};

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
                let plan = Plan::of(opponent, before, reason);
                let remark = match (last.outcome(), plan) {
                    (Outcome::Win, Plan::Against(weapon)) => Some(RoundRemark::Misjudged(weapon)),
                    (Outcome::Loss, Plan::Against(weapon)) if weapon == last.player => {
                        Some(RoundRemark::Foresaw(weapon))
                    }
                    (Outcome::Loss, Plan::Against(_) | Plan::Chance) => Some(RoundRemark::WasLucky),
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

/// What it went by in a round.
#[derive(Clone, Copy)]
enum Plan {
    Against(Weapon),
    Chance,
    /// Its reasons fit in no sentence.
    Untold,
}

impl Plan {
    fn of(opponent: RpsOpponent, before: &[Round], reason: Option<&Reason>) -> Self {
        match (opponent, reason) {
            (RpsOpponent::Tally, _) => {
                Score::of(before).favourite().map_or(Self::Chance, Self::Against)
            }
            (RpsOpponent::Dice, _) | (_, Some(Reason::AtRandom)) => Self::Chance,
            (_, Some(Reason::People { expected } | Reason::Habit { expected, .. })) => {
                Self::Against(*expected)
            }
            (RpsOpponent::MindReader, None) => Self::Untold,
        }
    }
}
