//! What a profile knows for duels by link.

use super::recent::remember;
use super::{GameId, SavedGame};
use crate::accounts::UserName;
use crate::people::PersonId;

/// The games screen reads these, so there must be few. The friends page finds every one.
const OPEN_DUELS_KEPT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contacts {
    /// The player's own, by which links know them. New challenges use the first.
    pub(crate) ids: Vec<PersonId>,
    /// The last that they put in a link.
    pub(crate) name: Option<UserName>,
    /// Duels in which it may be the player's move, the oldest first.
    pub(crate) open: Vec<GameId>,
}

impl Contacts {
    /// Keeps `open` in step with a game that has just begun, ended or come in.
    pub(super) fn note(&mut self, saved: &SavedGame) {
        self.open.retain(|id| *id != saved.id);
        if !saved.game.is_over() && saved.game.duel().is_some() {
            remember(&mut self.open, saved.id.clone(), OPEN_DUELS_KEPT);
        }
    }

    /// The games bring their own places in `open`.
    pub(super) fn merged_with(&self, other: &Self) -> Self {
        let mut merged = Self { name: self.name.clone().or(other.name.clone()), ..self.clone() };
        merged.ids.extend(other.ids.iter().filter(|id| !self.ids.contains(id)));
        merged
    }
}
