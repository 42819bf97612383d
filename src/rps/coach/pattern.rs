//! The habits that are looked for. Each depends on the last round at most.

use crate::rps::rules::{Outcome, Round, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Favourite(Weapon),
    Stay,
    Switch,
    StayAfterWin,
    SwitchAfterLoss,
    /// Rock, Paper, Scissors.
    CycleForward,
    /// Rock, Scissors, Paper.
    CycleBack,
    /// These three go by the computer's last weapon.
    Copy,
    BeatLast,
    LoseToLast,
}

impl Pattern {
    /// The simpler first.
    pub(super) const ALL: [Self; 12] = [
        Self::Favourite(Weapon::Rock),
        Self::Favourite(Weapon::Paper),
        Self::Favourite(Weapon::Scissors),
        Self::Stay,
        Self::Switch,
        Self::StayAfterWin,
        Self::SwitchAfterLoss,
        Self::CycleForward,
        Self::CycleBack,
        Self::Copy,
        Self::BeatLast,
        Self::LoseToLast,
    ];

    /// Whether playing `weapon` after `last` follows the habit, if the habit applies then.
    pub(super) fn is_followed(self, last: Option<Round>, weapon: Weapon) -> Option<bool> {
        let after = |outcome| last.filter(|last| last.outcome() == outcome);
        Some(match self {
            Self::Favourite(favourite) => weapon == favourite,
            Self::Stay => weapon == last?.player,
            Self::Switch => weapon != last?.player,
            Self::StayAfterWin => weapon == after(Outcome::Win)?.player,
            Self::SwitchAfterLoss => weapon != after(Outcome::Loss)?.player,
            Self::CycleForward => weapon == last?.player.beaten_by(),
            Self::CycleBack => weapon.beaten_by() == last?.player,
            Self::Copy => weapon == last?.computer,
            Self::BeatLast => weapon == last?.computer.beaten_by(),
            Self::LoseToLast => weapon.beaten_by() == last?.computer,
        })
    }

    /// How many of the three weapons follow the habit, whenever it applies.
    pub(super) fn ways(self) -> usize {
        if matches!(self, Self::Switch | Self::SwitchAfterLoss) { 2 } else { 1 }
    }
}
