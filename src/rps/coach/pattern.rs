//! The habits that are looked for. Each depends on the last two rounds at most.

use super::luck;
use crate::rps::rules::{Outcome, Round, Weapon};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Favourite(Weapon),
    Avoid(Weapon),
    Stay,
    Switch,
    StayAfterWin,
    SwitchAfterLoss,
    /// Playing in the order Rock, Paper, Scissors.
    CycleForward,
    /// Playing in the order Rock, Scissors, Paper.
    CycleBack,
    /// Playing the computer's last weapon.
    Copy,
    /// Playing what beats the computer's last weapon.
    BeatLast,
    /// Playing what loses to the computer's last weapon.
    LoseToLast,
    /// Changing after the same weapon twice.
    NoThirdTime,
    /// After two different weapons, playing the third.
    CompleteSet,
    /// After two different weapons, playing the first again.
    GoBack,
    /// After two different weapons, playing the second again.
    Pairs,
    /// Playing the second weapon after the first.
    Follow(Weapon, Weapon),
    /// Playing the third weapon after the other two.
    FollowTwo(Weapon, Weapon, Weapon),
}

/// All that a pattern can depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Situation {
    last: Option<Round>,
    /// The player's weapon in the round before that.
    before: Option<Weapon>,
}

impl Situation {
    /// Each round of a game, with the situation in which it was played.
    pub(super) fn through(rounds: &[Round]) -> impl Iterator<Item = (Self, Round)> {
        let mut now = Self::default();
        rounds.iter().map(move |&round| {
            let situation = now;
            now = Self { last: Some(round), before: situation.last.map(|last| last.player) };
            (situation, round)
        })
    }
}

impl Pattern {
    /// Lists every pattern, the simpler first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let mut all = Vec::new();
        all.extend(Weapon::ALL.map(Self::Favourite));
        all.extend(Weapon::ALL.map(Self::Avoid));
        all.extend([Self::Stay, Self::Switch, Self::StayAfterWin, Self::SwitchAfterLoss]);
        all.extend([Self::CycleForward, Self::CycleBack]);
        all.extend([Self::Copy, Self::BeatLast, Self::LoseToLast]);
        all.extend([Self::NoThirdTime, Self::CompleteSet, Self::GoBack, Self::Pairs]);
        for first in Weapon::ALL {
            all.extend(Weapon::ALL.map(|second| Self::Follow(first, second)));
        }
        for first in Weapon::ALL {
            for second in Weapon::ALL {
                all.extend(Weapon::ALL.map(|third| Self::FollowTwo(first, second, third)));
            }
        }
        all.into_iter()
    }

    /// Whether playing `weapon` now follows the habit. `None` if the habit does not apply now.
    pub(super) fn is_followed(self, now: Situation, weapon: Weapon) -> Option<bool> {
        let Situation { last, before } = now;
        let follows = match self {
            Self::Favourite(favourite) => weapon == favourite,
            Self::Avoid(avoided) => weapon != avoided,
            Self::Stay => weapon == last?.player,
            Self::Switch => weapon != last?.player,
            Self::StayAfterWin if last?.outcome() != Outcome::Win => return None,
            Self::StayAfterWin => weapon == last?.player,
            Self::SwitchAfterLoss if last?.outcome() != Outcome::Loss => return None,
            Self::SwitchAfterLoss => weapon != last?.player,
            Self::CycleForward => weapon == last?.player.beaten_by(),
            Self::CycleBack => weapon == last?.player.beats(),
            Self::Copy => weapon == last?.computer,
            Self::BeatLast => weapon == last?.computer.beaten_by(),
            Self::LoseToLast => weapon == last?.computer.beats(),
            Self::NoThirdTime if before? != last?.player => return None,
            Self::NoThirdTime => weapon != last?.player,
            Self::CompleteSet | Self::GoBack | Self::Pairs if before? == last?.player => {
                return None;
            }
            Self::CompleteSet => weapon != before? && weapon != last?.player,
            Self::GoBack => weapon == before?,
            Self::Pairs => weapon == last?.player,
            Self::Follow(first, _) if last?.player != first => return None,
            Self::Follow(_, second) => weapon == second,
            Self::FollowTwo(first, second, _) if before? != first || last?.player != second => {
                return None;
            }
            Self::FollowTwo(_, _, third) => weapon == third,
        };
        Some(follows)
    }

    /// How many of the three weapons follow the habit, whenever it applies.
    pub(super) fn ways(self) -> usize {
        match self {
            Self::Avoid(_) | Self::Switch | Self::SwitchAfterLoss | Self::NoThirdTime => 2,
            _ => 1,
        }
    }

    pub(super) fn false_alarm(self) -> f64 {
        match self {
            Self::Follow(..) | Self::FollowTwo(..) => luck::PARTICULAR,
            _ => luck::COMMON,
        }
    }

    /// Whether the computer's weapons are needed to see the habit.
    pub(super) fn involves_computer(self) -> bool {
        let answers = matches!(self, Self::Copy | Self::BeatLast | Self::LoseToLast);
        answers || matches!(self, Self::StayAfterWin | Self::SwitchAfterLoss)
    }
}
