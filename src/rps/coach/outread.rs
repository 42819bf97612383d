//! Explains a game in which the opponent "outread" the player: it won by more than luck.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::luck::{OUTREAD, is_beyond_luck};
use super::strip::{LatestRounds, PicturedRound};
use super::{AgainstLuck, RunningScore};
use crate::ordering::sort_by_key;
use crate::rps::opponents::{Mind, Reason, RpsOpponent, Tendency};
use crate::rps::rules::{Outcome, Round, Score};

/// How many of the latest rounds are replayed to find reasons. The limit keeps the review quick.
const ROUNDS_REPLAYED: usize = 100;
const REASONS_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outread {
    /// The rounds that the player won.
    pub(crate) wins: usize,
    pub(crate) losses: usize,
    /// The clearest reason comes first. The list is empty if the opponent had no simple reason.
    pub(crate) reasons: Vec<RoundReason>,
    /// The rounds that the opponent won are marked.
    pub(crate) strip: LatestRounds,
}

/// Why the opponent chose as it did in a round that it won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RoundReason {
    /// Rounds are numbered from 1.
    pub(crate) round: usize,
    pub(crate) reason: Reason,
}

impl Outread {
    pub(super) fn of(rounds: &[Round], opponent: RpsOpponent) -> Option<Self> {
        let Score { wins, losses, .. } = Score::of(rounds);
        // The chart on the same page counts the ties too, and must not call this lead luck.
        let is_off_chart = RunningScore::of(rounds).end().against_luck() == AgainstLuck::Worse;
        let is_rare = is_beyond_luck(losses as f64, (wins + losses) as f64, 0.5, OUTREAD);
        if !is_off_chart || !is_rare {
            return None;
        }
        let marked = rounds
            .iter()
            .map(|&round| PicturedRound { round, is_marked: round.outcome() == Outcome::Loss });
        let strip = LatestRounds { shows_computers_weapons: true, ..LatestRounds::of(marked) };
        Some(Self { wins, losses, reasons: clearest(reasons(rounds, opponent)), strip })
    }
}

/// A saved game has only its last reason, so this replays the game to a new opponent with no memory
/// of other games. A reason is used only if that opponent chooses the weapon that was really
/// played.
fn reasons(rounds: &[Round], opponent: RpsOpponent) -> Vec<RoundReason> {
    let first = rounds.len().saturating_sub(ROUNDS_REPLAYED);
    let mut mind = Mind::new(opponent, &[], &rounds[..first]);
    let rng = &mut StdRng::seed_from_u64(0);
    let mut reasons = Vec::new();
    for (index, &round) in rounds.iter().enumerate().skip(first) {
        if round.outcome() == Outcome::Loss {
            let choice = mind.choose(rng);
            if choice.weapon == round.computer
                && let Some(reason) = choice.reason
            {
                reasons.push(RoundReason { round: index + 1, reason });
            }
        }
        mind.observe(round);
    }
    reasons
}

/// Picks the clearest few reasons, each about a different tendency.
fn clearest(mut reasons: Vec<RoundReason>) -> Vec<RoundReason> {
    reasons.retain(|given| given.reason != Reason::AtRandom);
    sort_by_key(&mut reasons, |given| Reverse(clarity(&given.reason)));
    let mut shown: Vec<RoundReason> = Vec::new();
    for given in reasons {
        let is_new =
            shown.iter().all(|earlier| tendency(&earlier.reason) != tendency(&given.reason));
        if is_new && shown.len() < REASONS_SHOWN {
            shown.push(given);
        }
    }
    shown
}

/// How many more times the player followed the tendency than not.
fn clarity(reason: &Reason) -> usize {
    match *reason {
        Reason::Habit { done, seen, .. } => done.saturating_sub(seen.saturating_sub(done)),
        Reason::People { .. } | Reason::AtRandom => 0,
    }
}

fn tendency(reason: &Reason) -> Option<&Tendency> {
    match reason {
        Reason::Habit { tendency, .. } => Some(tendency),
        Reason::People { .. } | Reason::AtRandom => None,
    }
}
