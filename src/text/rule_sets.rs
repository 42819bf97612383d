//! The words that differ from one Battleship rule set to another.

use super::{Wording, t};
use crate::battleship::rules::Rules;

impl Wording for Rules {
    fn words(&self) -> String {
        match self {
            Self::Plus | Self::Giants => t!("game-plus"),
            Self::Sonar | Self::Minnows => t!("game-sonar"),
            Self::Classic => t!("game-classic"),
        }
    }
}

/// The name to show where rule sets are offered side by side.
pub(crate) fn short_name(rules: Rules) -> String {
    match rules {
        Rules::Plus | Rules::Giants => t!("game-plus"),
        Rules::Sonar | Rules::Minnows => t!("game-sonar"),
        Rules::Classic => t!("rules-classic"),
    }
}

/// The line under that name on the new-game page.
pub(crate) fn about(rules: Rules) -> String {
    match rules {
        Rules::Plus | Rules::Giants => t!("plus-about"),
        Rules::Sonar | Rules::Minnows => t!("sonar-about"),
        Rules::Classic => t!("classic-about"),
    }
}

/// The games screen names the rules of an unfinished battle, unless they are those of its card.
pub(crate) fn in_progress(rules: Rules) -> Option<String> {
    match rules {
        Rules::Plus | Rules::Giants => None,
        Rules::Sonar | Rules::Minnows => Some(t!("games-sonar-in-progress")),
        Rules::Classic => Some(t!("games-classic-in-progress")),
    }
}

/// What the player is told before their first shot.
pub(crate) fn opening(rules: Rules) -> String {
    match rules {
        Rules::Plus | Rules::Sonar => t!("battle-opening-plus"),
        Rules::Classic => t!("battle-opening-classic"),
        Rules::Giants | Rules::Minnows => t!("battle-opening"),
    }
}

/// The lines of the rules dialog that are a rule set's own.
pub(crate) struct Explanation {
    pub(crate) shot: String,
    pub(crate) board: String,
    pub(crate) fleet: String,
}

pub(crate) fn explanation(rules: Rules) -> Explanation {
    match rules {
        Rules::Plus | Rules::Sonar => Explanation {
            shot: t!("rules-plus-shot"),
            board: t!("rules-plus-board"),
            fleet: t!("rules-plus-fleet"),
        },
        Rules::Classic => Explanation {
            shot: t!("rules-classic-shot"),
            board: t!("rules-classic-board"),
            fleet: t!("rules-classic-fleet"),
        },
        Rules::Giants => Explanation {
            shot: t!("rules-giants-shot"),
            board: t!("rules-classic-board"),
            fleet: t!("rules-giants-fleet"),
        },
        Rules::Minnows => Explanation {
            shot: t!("rules-classic-shot"),
            board: t!("rules-classic-board"),
            fleet: t!("rules-minnows-fleet"),
        },
    }
}
