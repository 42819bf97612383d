//! The words that differ from one Battleship rule set to another.

use super::{Wording, t};
use crate::battleship::rules::Rules;

impl Wording for Rules {
    fn words(&self) -> String {
        match self {
            Self::Plus => t!("game-plus"),
            Self::Sonar => t!("game-sonar"),
            Self::Classic => t!("game-classic"),
        }
    }
}

/// The name to show where rule sets are offered side by side.
pub(crate) fn short_name(rules: Rules) -> String {
    match rules {
        Rules::Plus => t!("game-plus"),
        Rules::Sonar => t!("game-sonar"),
        Rules::Classic => t!("rules-classic"),
    }
}

/// The line under that name on the new-game page.
pub(crate) fn about(rules: Rules) -> String {
    match rules {
        Rules::Plus => t!("plus-about"),
        Rules::Sonar => t!("sonar-about"),
        Rules::Classic => t!("classic-about"),
    }
}

/// The games screen names the rules of an unfinished battle, unless they are those of its card.
pub(crate) fn in_progress(rules: Rules) -> Option<String> {
    match rules {
        Rules::Plus => None,
        Rules::Sonar => Some(t!("games-sonar-in-progress")),
        Rules::Classic => Some(t!("games-classic-in-progress")),
    }
}

/// What the player is told before their first shot.
pub(crate) fn opening(rules: Rules) -> String {
    match rules {
        Rules::Plus | Rules::Sonar => t!("battle-opening-plus"),
        Rules::Classic => t!("battle-opening-classic"),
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
    }
}
