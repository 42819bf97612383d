//! A game of any kind, as it is kept.

use std::fmt;

use rand::{Rng, RngExt};

use crate::battleship;
use crate::battleship::game::{Mode, Placing, Rival};
use crate::battleship::rules::Fleet;
use crate::calendar::{Day, Moment};
use crate::notation::Link;
use crate::rps;

/// The last part of a game's key and of its address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameId(String);

impl GameId {
    pub(crate) fn fresh(rng: &mut impl Rng) -> Self {
        Self(hex::encode(rng.random::<[u8; 6]>()))
    }

    /// One id a day is what makes it one try a day.
    pub(crate) fn daily(day: Day) -> Self {
        Self(format!("daily-{day}"))
    }

    /// Opening a link again finds the hunt that it began.
    pub(crate) fn hunt(fleet: &Fleet) -> Self {
        Self(format!("hunt-{}", Link::Challenge(fleet.clone()).write()))
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
        ((1..=40).contains(&text.len()) && text.chars().all(is_plain)).then(|| Self(text.into()))
    }

    /// The ids that diverged copies of this game may have, its own first: `a`, `a_2` … `a_9`.
    pub(super) fn copies(&self) -> impl Iterator<Item = Self> {
        let original = self.0.split('_').next().unwrap_or_default();
        let numbered = (2..=9).map(move |number| format!("{original}_{number}"));
        let others = [original.to_string()].into_iter().chain(numbered).filter(|id| *id != self.0);
        [self.clone()].into_iter().chain(others.filter_map(|id| Self::parse(&id)))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) id: GameId,
    /// When its latest move was made.
    pub(crate) played: Moment,
    pub(crate) game: Game,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Game {
    Rps(rps::game::RpsGame),
    Placing(Placing),
    Battle(Box<battleship::game::BattleshipGame>),
}

/// A player has one current game in each of these, which its link on the games screen resumes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Rps,
    Battleship,
    PassAndPlay,
    /// The fleet being hidden for a friend.
    Challenge,
    /// The latest fleet that a friend has sent.
    Hunt,
    Daily,
    Practice,
}

impl Slot {
    pub(crate) const ALL: [Self; 7] = [
        Self::Rps,
        Self::Battleship,
        Self::PassAndPlay,
        Self::Challenge,
        Self::Hunt,
        Self::Daily,
        Self::Practice,
    ];
}

impl Game {
    pub(crate) fn slot(&self) -> Slot {
        match self {
            Self::Rps(_) => Slot::Rps,
            Self::Placing(placing) => match placing.rival {
                Rival::Computer(_) => Slot::Battleship,
                Rival::Neighbour(_) => Slot::PassAndPlay,
                Rival::Friend { .. } => Slot::Challenge,
            },
            Self::Battle(game) => match game.mode() {
                Mode::Computer { .. } => Slot::Battleship,
                Mode::PassAndPlay => Slot::PassAndPlay,
                Mode::Challenge => Slot::Hunt,
                Mode::Daily(_) => Slot::Daily,
                Mode::Practice { .. } => Slot::Practice,
            },
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        match self {
            Self::Rps(game) => game.outcome().is_some(),
            Self::Placing(_) => false,
            Self::Battle(game) => game.is_over(),
        }
    }

    /// Practice, and a fleet made for a link, are in no history.
    pub(crate) fn counts(&self) -> bool {
        !matches!(self.slot(), Slot::Practice | Slot::Challenge)
    }

    /// Whether this is `earlier`, played on as far or further.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Rps(game), Self::Rps(earlier)) => game.continues(earlier),
            (Self::Battle(game), Self::Battle(earlier)) => game.continues(earlier),
            (Self::Placing(_) | Self::Battle(_), Self::Placing(_)) => self.slot() == earlier.slot(),
            _ => false,
        }
    }
}
