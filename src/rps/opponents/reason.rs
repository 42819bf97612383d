//! Why an opponent chose its weapon.

use serde::{Deserialize, Serialize};

use crate::rps::rules::{Outcome, Weapon};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// Its recent guesses had gone badly.
    AtRandom,
    /// People in general tend to play this now.
    People { expected: Weapon },
    /// Of the last `seen` times that this situation came up, the player followed `tendency` `done`
    /// times.
    Habit { expected: Weapon, tendency: Tendency, done: usize, seen: usize },
}

/// The pattern in the player's choices that points to the expected weapon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tendency {
    /// Playing it, whatever came before.
    Play,
    /// Playing it after these weapons of the player's own.
    Follow(Vec<Weapon>),
    /// Taking this step from the computer's last weapon.
    AnswerComputer(Step),
    /// Taking this step from the player's last weapon, after any round or after one with this
    /// outcome.
    AnswerSelf { step: Step, after: Option<Outcome> },
}

/// How a weapon relates to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Step {
    #[serde(rename = "same")]
    Same,
    #[serde(rename = "beats")]
    ToWhatBeatsIt,
    #[serde(rename = "loses")]
    ToWhatItBeats,
}

impl Step {
    /// The weapon that this step leads to.
    pub(crate) fn taken_from(self, weapon: Weapon) -> Weapon {
        match self {
            Self::Same => weapon,
            Self::ToWhatBeatsIt => weapon.beaten_by(),
            Self::ToWhatItBeats => weapon.beats(),
        }
    }

    pub(super) fn between(from: Weapon, to: Weapon) -> Self {
        if to == from {
            Self::Same
        } else if to == from.beaten_by() {
            Self::ToWhatBeatsIt
        } else {
            Self::ToWhatItBeats
        }
    }
}
