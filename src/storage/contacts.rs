//! The part of a profile that duels need: the player's ids and name in links, and the open duels.

use super::recent::remember;
use super::{GameId, SavedGame};
use crate::accounts::UserName;
use crate::people::PersonId;

/// The games screen reads every open duel, so the list is capped. The friends page reads all the
/// duels, including those dropped from this list.
const OPEN_DUELS_KEPT: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Contacts {
    /// The ids that identify the player in links. New challenges use the first.
    pub(crate) ids: Vec<PersonId>,
    /// The name that the player last put in a link.
    pub(crate) name: Option<UserName>,
    /// Duels in which it may be the player's move, the oldest first.
    pub(crate) open: Vec<GameId>,
    /// Duels and rematches whose link the player has yet to send, the oldest first.
    pub(crate) unsent: Vec<GameId>,
}

impl Contacts {
    /// Updates `open` for a game that has just begun, ended or been imported.
    pub(super) fn note(&mut self, saved: &SavedGame) {
        self.open.retain(|id| *id != saved.id);
        if !saved.game.is_over() && saved.game.duel().is_some() {
            remember(&mut self.open, saved.id.clone(), OPEN_DUELS_KEPT);
        }
    }

    pub(crate) fn note_unsent(&mut self, id: &GameId) {
        self.unsent.retain(|other| other != id);
        remember(&mut self.unsent, id.clone(), OPEN_DUELS_KEPT);
    }

    /// `open` is not merged, because the caller calls `note` for each imported game. Nor is `unsent`,
    /// or an old backup would ask again for links that have been sent since.
    pub(super) fn merged_with(&self, other: &Self) -> Self {
        let mut merged = self.clone();
        if merged.name.is_none() {
            merged.name = other.name.clone();
        }
        merged.ids.extend(other.ids.iter().filter(|id| !self.ids.contains(id)));
        merged
    }
}
