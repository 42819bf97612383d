//! The terms of one try at a mission. They are saved with the game, so a try goes on as it began
//! even if a later release changes the mission.

use crate::battleship::opponents::Raid;
use crate::battleship::rules::Fleet;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MissionTerms {
    Hunt {
        /// Someone else fired this many shots, before the player took over.
        inherited_shots: usize,
        /// The player has this many more.
        own_shots: usize,
        /// These earlier fleets of the same captain give a habit away.
        wrecks: Vec<Fleet>,
    },
    /// The player hides a fleet from this raid.
    Hide(Raid),
}

impl MissionTerms {
    pub(super) fn shot_limit(&self) -> usize {
        match self {
            Self::Hunt { inherited_shots, own_shots, .. } => {
                inherited_shots.saturating_add(*own_shots)
            }
            Self::Hide(raid) => raid.route.len(),
        }
    }

    pub(crate) fn inherited_shots(&self) -> usize {
        match self {
            Self::Hunt { inherited_shots, .. } => *inherited_shots,
            Self::Hide(_) => 0,
        }
    }
}
