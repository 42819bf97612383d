//! Rock Paper Scissors as it is stored.

use serde::{Deserialize, Serialize};

use super::Spelt;
use crate::rps::game::{NextRound, RpsGame, Secret};
use crate::rps::opponents::{Choice, Deed, Reason, RpsOpponent, Step};
use crate::rps::rules::{MatchLength, Outcome, Round, Weapon};
use crate::seal::Nonce;

#[derive(Serialize, Deserialize)]
pub(super) struct RpsRecord {
    pub(super) opponent: Spelt<RpsOpponent>,
    pub(super) length: Spelt<MatchLength>,
    pub(super) rounds: Spelt<Vec<Round>>,
    pub(super) nonces: Vec<Spelt<Nonce>>,
    pub(super) last_reason: Option<ReasonRecord>,
    /// For the next round. A finished game has none.
    pub(super) sealed: Option<SecretRecord>,
    /// What was sealed for the round in which the player quit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) abandoned: Option<SecretRecord>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct SecretRecord {
    pub(super) weapon: Spelt<Weapon>,
    pub(super) nonce: Spelt<Nonce>,
    pub(super) reason: Option<ReasonRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ReasonRecord {
    AtRandom,
    People { expected: Spelt<Weapon> },
    Habit { expected: Spelt<Weapon>, deed: DeedRecord, done: usize, seen: usize },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum DeedRecord {
    Play,
    Follow(Vec<Spelt<Weapon>>),
    AnswerComputer(Spelt<Step>),
    AnswerSelf { step: Spelt<Step>, after: Option<Spelt<Outcome>> },
}

impl RpsRecord {
    pub(super) fn of(game: &RpsGame) -> Self {
        let (nonces, _) = game.secrets();
        let (sealed, abandoned) = match game.next_round() {
            NextRound::Sealed(secret) => (Some(SecretRecord::of(secret)), None),
            NextRound::Abandoned(secret) => (None, Some(SecretRecord::of(secret))),
            NextRound::Nothing => (None, None),
        };
        Self {
            opponent: Spelt(game.opponent()),
            length: Spelt(game.length()),
            rounds: Spelt(game.rounds().to_vec()),
            nonces: nonces.iter().copied().map(Spelt).collect(),
            last_reason: game.last_reason().map(ReasonRecord::of),
            sealed,
            abandoned,
        }
    }

    pub(super) fn open(self) -> Option<RpsGame> {
        let next = match (self.sealed, self.abandoned) {
            (Some(secret), None) => NextRound::Sealed(secret.open()),
            (None, Some(secret)) => NextRound::Abandoned(secret.open()),
            (None, None) => NextRound::Nothing,
            (Some(_), Some(_)) => return None,
        };
        let nonces = self.nonces.into_iter().map(Spelt::value).collect();
        let last_reason = self.last_reason.map(ReasonRecord::open);
        RpsGame::restore(self.opponent.0, self.length.0, self.rounds.0, nonces, last_reason, next)
    }
}

impl SecretRecord {
    fn of(Secret { choice, nonce }: &Secret) -> Self {
        Self {
            weapon: Spelt(choice.weapon),
            nonce: Spelt(*nonce),
            reason: choice.reason.as_ref().map(ReasonRecord::of),
        }
    }

    fn open(self) -> Secret {
        let choice = Choice { weapon: self.weapon.0, reason: self.reason.map(ReasonRecord::open) };
        Secret { choice, nonce: self.nonce.0 }
    }
}

impl ReasonRecord {
    fn of(reason: &Reason) -> Self {
        match *reason {
            Reason::AtRandom => Self::AtRandom,
            Reason::People { expected } => Self::People { expected: Spelt(expected) },
            Reason::Habit { expected, ref deed, done, seen } => {
                Self::Habit { expected: Spelt(expected), deed: DeedRecord::of(deed), done, seen }
            }
        }
    }

    fn open(self) -> Reason {
        match self {
            Self::AtRandom => Reason::AtRandom,
            Self::People { expected } => Reason::People { expected: expected.0 },
            Self::Habit { expected, deed, done, seen } => {
                Reason::Habit { expected: expected.0, deed: deed.open(), done, seen }
            }
        }
    }
}

impl DeedRecord {
    fn of(deed: &Deed) -> Self {
        match *deed {
            Deed::Play => Self::Play,
            Deed::Follow(ref run) => Self::Follow(run.iter().copied().map(Spelt).collect()),
            Deed::AnswerComputer(step) => Self::AnswerComputer(Spelt(step)),
            Deed::AnswerSelf { step, after } => {
                Self::AnswerSelf { step: Spelt(step), after: after.map(Spelt) }
            }
        }
    }

    fn open(self) -> Deed {
        match self {
            Self::Play => Deed::Play,
            Self::Follow(run) => Deed::Follow(run.into_iter().map(Spelt::value).collect()),
            Self::AnswerComputer(step) => Deed::AnswerComputer(step.0),
            Self::AnswerSelf { step, after } => {
                Deed::AnswerSelf { step: step.0, after: after.map(Spelt::value) }
            }
        }
    }
}
