//! Rock Paper Scissors as it is stored.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use serde_with::serde_as;

use super::AsText;
use crate::mission_name::MissionName;
use crate::rps::game::{NextRound, RpsGame, RpsSetup, Secret};
use crate::rps::opponents::{Machine, Reason, RpsOpponent, Step, Tendency, WeaponChoice};
use crate::rps::rules::{MatchLength, Outcome, Round, Weapon};
use crate::seal::Nonce;

#[serde_as]
#[derive(Serialize, Deserialize)]
pub(super) struct RpsRecord {
    /// A match has an opponent and a length. Any other game has just one of the next two fields.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) opponent: Option<RpsOpponent>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) length: Option<MatchLength>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(super) mind_test: bool,
    /// This is the mission's name, its machine, and the most rounds that it lasts.
    #[serde_as(as = "Option<(AsText, _, _)>")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) mission: Option<(MissionName, Machine, usize)>,
    #[serde_as(as = "AsText")]
    pub(super) rounds: Vec<Round>,
    #[serde_as(as = "Vec<AsText>")]
    pub(super) nonces: Vec<Nonce>,
    pub(super) last_reason: Option<ReasonRecord>,
    /// What is sealed for the next round. A finished game has nothing sealed.
    pub(super) sealed: Option<SecretRecord>,
    /// What was sealed for the round in which the player quit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) abandoned: Option<SecretRecord>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
pub(super) struct SecretRecord {
    pub(super) weapon: Weapon,
    #[serde_as(as = "AsText")]
    pub(super) nonce: Nonce,
    pub(super) reason: Option<ReasonRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ReasonRecord {
    AtRandom,
    People {
        expected: Weapon,
    },
    Habit {
        expected: Weapon,
        #[serde(rename = "deed")]
        tendency: TendencyRecord,
        done: usize,
        seen: usize,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum TendencyRecord {
    Play,
    Follow(Vec<Weapon>),
    AnswerComputer(Step),
    AnswerSelf { step: Step, after: Option<Outcome> },
}

impl RpsRecord {
    pub(super) fn of(game: &RpsGame) -> Self {
        let (nonces, _) = game.secrets();
        let (sealed, abandoned) = match game.next_round() {
            NextRound::Sealed(secret) => (Some(SecretRecord::of(secret)), None),
            NextRound::Abandoned(secret) => (None, Some(SecretRecord::of(secret))),
            NextRound::Nothing => (None, None),
        };
        let (length, mission) = match game.setup().clone() {
            RpsSetup::Match(_, length) => (Some(length), None),
            RpsSetup::MindTest => (None, None),
            RpsSetup::Mission { name, machine, rounds } => (None, Some((name, machine, rounds))),
        };
        Self {
            opponent: game.setup().opponent(),
            length,
            mind_test: *game.setup() == RpsSetup::MindTest,
            mission,
            rounds: game.rounds().to_vec(),
            nonces: nonces.to_vec(),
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
        let last_reason = self.last_reason.map(ReasonRecord::open);
        let setup = match (self.opponent, self.length, self.mind_test, self.mission) {
            (Some(opponent), Some(length), false, None) => RpsSetup::Match(opponent, length),
            (None, None, true, None) => RpsSetup::MindTest,
            (None, None, false, Some((name, machine, rounds))) => {
                RpsSetup::Mission { name, machine, rounds }
            }
            _ => return None,
        };
        RpsGame::restore(setup, self.rounds, self.nonces, last_reason, next)
    }
}

impl SecretRecord {
    fn of(Secret { choice, nonce }: &Secret) -> Self {
        Self {
            weapon: choice.weapon,
            nonce: *nonce,
            reason: choice.reason.as_ref().map(ReasonRecord::of),
        }
    }

    fn open(self) -> Secret {
        let choice =
            WeaponChoice { weapon: self.weapon, reason: self.reason.map(ReasonRecord::open) };
        Secret { choice, nonce: self.nonce }
    }
}

impl ReasonRecord {
    fn of(reason: &Reason) -> Self {
        match *reason {
            Reason::AtRandom => Self::AtRandom,
            Reason::People { expected } => Self::People { expected },
            Reason::Habit { expected, ref tendency, done, seen } => {
                Self::Habit { expected, tendency: TendencyRecord::of(tendency), done, seen }
            }
        }
    }

    fn open(self) -> Reason {
        match self {
            Self::AtRandom => Reason::AtRandom,
            Self::People { expected } => Reason::People { expected },
            Self::Habit { expected, tendency, done, seen } => {
                Reason::Habit { expected, tendency: tendency.open(), done, seen }
            }
        }
    }
}

impl TendencyRecord {
    fn of(tendency: &Tendency) -> Self {
        match *tendency {
            Tendency::Play => Self::Play,
            Tendency::Follow(ref run) => Self::Follow(run.clone()),
            Tendency::AnswerComputer(step) => Self::AnswerComputer(step),
            Tendency::AnswerSelf { step, after } => Self::AnswerSelf { step, after },
        }
    }

    fn open(self) -> Tendency {
        match self {
            Self::Play => Tendency::Play,
            Self::Follow(run) => Tendency::Follow(run),
            Self::AnswerComputer(step) => Tendency::AnswerComputer(step),
            Self::AnswerSelf { step, after } => Tendency::AnswerSelf { step, after },
        }
    }
}
