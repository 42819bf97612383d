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
    /// Rock, Paper, Scissors.
    CycleForward,
    /// Rock, Scissors, Paper.
    CycleBack,
    /// These three go by the computer's last weapon.
    Copy,
    BeatLast,
    LoseToLast,
    /// Changing after the same weapon twice.
    NoThirdTime,
    /// These three come after two different weapons: the third, the first again, the second again.
    CompleteSet,
    GoBack,
    Pairs,
    /// The second weapon after the first.
    Follow(Weapon, Weapon),
    /// The third weapon after the other two.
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
        rounds.iter().scan(Self::default(), |now, &round| {
            let next = Self { last: Some(round), before: now.last.map(|last| last.player) };
            Some((std::mem::replace(now, next), round))
        })
    }
}

impl Pattern {
    /// The simpler first.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let pairs = || Weapon::ALL.into_iter().flat_map(|a| Weapon::ALL.map(|b| (a, b)));
        (Weapon::ALL.map(Self::Favourite).into_iter())
            .chain(Weapon::ALL.map(Self::Avoid))
            .chain([Self::Stay, Self::Switch, Self::StayAfterWin, Self::SwitchAfterLoss])
            .chain([Self::CycleForward, Self::CycleBack])
            .chain([Self::Copy, Self::BeatLast, Self::LoseToLast])
            .chain([Self::NoThirdTime, Self::CompleteSet, Self::GoBack, Self::Pairs])
            .chain(pairs().map(|(a, b)| Self::Follow(a, b)))
            .chain(pairs().flat_map(|(a, b)| Weapon::ALL.map(|c| Self::FollowTwo(a, b, c))))
    }

    /// Whether playing `weapon` now follows the habit, if the habit applies now.
    pub(super) fn is_followed(self, now: Situation, weapon: Weapon) -> Option<bool> {
        let Situation { last, before } = now;
        let after = |outcome| last.filter(|last| last.outcome() == outcome);
        let last_two = before.zip(last.map(|last| last.player));
        let change = last_two.filter(|(from, to)| from != to);
        Some(match self {
            Self::Favourite(favourite) => weapon == favourite,
            Self::Avoid(avoided) => weapon != avoided,
            Self::Stay => weapon == last?.player,
            Self::Switch => weapon != last?.player,
            Self::StayAfterWin => weapon == after(Outcome::Win)?.player,
            Self::SwitchAfterLoss => weapon != after(Outcome::Loss)?.player,
            Self::CycleForward => weapon == last?.player.beaten_by(),
            Self::CycleBack => weapon.beaten_by() == last?.player,
            Self::Copy => weapon == last?.computer,
            Self::BeatLast => weapon == last?.computer.beaten_by(),
            Self::LoseToLast => weapon.beaten_by() == last?.computer,
            Self::NoThirdTime => weapon != last_two.filter(|_| change.is_none())?.0,
            Self::CompleteSet => weapon != change?.0 && weapon != change?.1,
            Self::GoBack => weapon == change?.0,
            Self::Pairs => weapon == change?.1,
            Self::Follow(a, b) => (last?.player == a).then_some(weapon == b)?,
            Self::FollowTwo(a, b, c) => (last_two? == (a, b)).then_some(weapon == c)?,
        })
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

    /// Whether the computer's weapons are needed to see it.
    pub(super) fn involves_computer(self) -> bool {
        let answers = matches!(self, Self::Copy | Self::BeatLast | Self::LoseToLast);
        answers || matches!(self, Self::StayAfterWin | Self::SwitchAfterLoss)
    }
}
