//! What a game is known by.

use std::fmt;

use rand::{Rng, RngExt};

use crate::battleship::rules::Fleet;
use crate::calendar::Day;
use crate::notation::Link;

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
    pub(crate) fn copies(&self) -> impl Iterator<Item = Self> {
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
