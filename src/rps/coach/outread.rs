//! A game that Mind Reader won by more than luck, and what it went by.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::luck::{OUTREAD, is_beyond_luck};
use super::strip::Strip;
use super::{AgainstLuck, RunningScore};
use crate::rps::opponents::{Mind, Reason, RpsOpponent};
use crate::rps::rules::{Outcome, Round, Score};

/// Only so many of the latest rounds are gone over, so that the wait has a limit.
const ROUNDS_GONE_OVER: usize = 100;
const CLUES_TOLD: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outread {
    pub(crate) wins: usize,
    pub(crate) losses: usize,
    /// The plainest first. None, if nothing that it went by fits in a sentence.
    pub(crate) clues: Vec<Clue>,
    /// The rounds that it won are marked.
    pub(crate) strip: Strip,
}

/// Why Mind Reader chose as it did in a round that it won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue {
    /// The first is 1.
    pub(crate) round: usize,
    pub(crate) reason: Reason,
}

impl Outread {
    pub(super) fn of(rounds: &[Round]) -> Option<Self> {
        let mut score = Score::default();
        rounds.iter().for_each(|&round| score.count(round));
        let Score { wins, losses, .. } = score;
        // The chart on the same page counts the ties too, and must not call this lead luck.
        let is_off_chart = RunningScore::of(rounds).end().against_luck() == AgainstLuck::Worse;
        let is_rare = is_beyond_luck(losses as f64, (wins + losses) as f64, 0.5, OUTREAD);
        (is_off_chart && is_rare).then(|| {
            let marked = rounds.iter().map(|&round| (round, round.outcome() == Outcome::Loss));
            let strip = Strip::latest(marked, true);
            Self { wins, losses, clues: plainest(clues(rounds)), strip }
        })
    }
}

/// A game keeps only its last reason, so Mind Reader is asked again, about this game alone. Its
/// answer counts where it comes to the weapon that it really played.
fn clues(rounds: &[Round]) -> Vec<Clue> {
    let first = rounds.len().saturating_sub(ROUNDS_GONE_OVER);
    let mut mind = Mind::new(RpsOpponent::MindReader, &[], &rounds[..first]);
    let (mut clues, rng) = (Vec::new(), &mut StdRng::seed_from_u64(0));
    for (place, &round) in rounds.iter().enumerate().skip(first) {
        if round.outcome() == Outcome::Loss {
            let choice = mind.choose(rng);
            let reason = choice.reason.filter(|_| choice.weapon == round.computer);
            clues.extend(reason.map(|reason| Clue { round: place + 1, reason }));
        }
        mind.observe(round);
    }
    clues
}

/// One for each kind of thing that it saw.
fn plainest(mut clues: Vec<Clue>) -> Vec<Clue> {
    clues.retain(|clue| clue.reason != Reason::AtRandom);
    clues.sort_by_key(|clue| match clue.reason {
        Reason::Habit { done, seen, .. } => Reverse((2 * done).saturating_sub(seen)),
        Reason::People { .. } | Reason::AtRandom => Reverse(0),
    });
    let deed = |clue: &Clue| match &clue.reason {
        Reason::Habit { deed, .. } => Some(deed.clone()),
        Reason::People { .. } | Reason::AtRandom => None,
    };
    let mut told: Vec<Clue> = Vec::new();
    for clue in clues {
        if told.len() < CLUES_TOLD && told.iter().all(|it| deed(it) != deed(&clue)) {
            told.push(clue);
        }
    }
    told
}
