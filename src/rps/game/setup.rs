//! The ways to play against the computer: whom each is against, and when it ends.

use crate::mission_name::MissionName;
use crate::rps::opponents::{Machine, Mind, RpsOpponent};
use crate::rps::rules::{MatchLength, Round, Score};

pub(crate) const MIND_TEST_ROUNDS: usize = 50;

/// A machine is cracked, and its mission ends, once the player has won this many rounds in a row.
pub(crate) const RUN_TO_CRACK: usize = 10;

/// A machine's rule is secret, so a setup must not reach the UI while the game goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RpsSetup {
    Match(RpsOpponent, MatchLength),
    /// "Can you be random?"
    MindTest,
    Mission {
        name: MissionName,
        machine: Machine,
        rounds: usize,
    },
}

impl RpsSetup {
    /// `earlier` is the player's recent games, oldest first, and `rounds` this game so far.
    pub(crate) fn mind(&self, earlier: &[Vec<Round>], rounds: &[Round]) -> Mind {
        match self {
            Self::Match(opponent, _) => Mind::new(*opponent, earlier, rounds),
            // Mind Reader knows nothing of the player here, so that everyone's results compare.
            Self::MindTest => Mind::new(RpsOpponent::MindReader, &[], rounds),
            Self::Mission { machine, .. } => Mind::Machine(machine.clone(), rounds.to_vec()),
        }
    }

    pub(super) fn is_played_out(&self, score: &Score) -> bool {
        match self {
            Self::Match(_, length) => length.is_reached(score),
            Self::MindTest => score.rounds() >= MIND_TEST_ROUNDS,
            Self::Mission { rounds, .. } => score.rounds() >= *rounds || score.run >= RUN_TO_CRACK,
        }
    }

    /// Whether the game ends only when the player quits.
    pub(crate) fn is_open_ended(&self) -> bool {
        matches!(self, Self::Match(_, MatchLength::UntilQuit))
    }

    /// Only a match has an opponent. No other game counts in a record, or teaches Mind Reader.
    pub(crate) fn opponent(&self) -> Option<RpsOpponent> {
        let Self::Match(opponent, _) = self else { return None };
        Some(*opponent)
    }
}
