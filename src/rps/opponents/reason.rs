//! What an opponent went by in choosing a weapon.

use crate::rps::rules::{Outcome, Weapon};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// Its recent guesses had gone badly.
    AtRandom,
    /// People in general tend to play this now.
    People { expected: Weapon },
    /// Of the last `seen` times that things stood as they do now, the player did the deed `done`.
    Habit { expected: Weapon, deed: Deed, done: usize, seen: usize },
}

/// What playing the expected weapon would be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Play,
    /// Playing it after these weapons of the player's own.
    Follow(Vec<Weapon>),
    /// A step from the computer's last weapon.
    AnswerComputer(Step),
    /// A step from the player's last weapon, after any round or after one that went so.
    AnswerSelf {
        step: Step,
        after: Option<Outcome>,
    },
}

/// From one weapon to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Same,
    ToWhatBeatsIt,
    ToWhatItBeats,
}

impl Step {
    pub(super) fn between(from: Weapon, to: Weapon) -> Self {
        [Self::Same, Self::ToWhatBeatsIt, Self::ToWhatItBeats][to.steps_from(from)]
    }
}
