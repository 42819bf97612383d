//! Decides which copy of a game to keep, when another is imported from a backup or from the guest.

use super::{Game, GameId, MergeError, Owner, SavedGame, Store, Unreadable};
use crate::people::{PersonId, Role};

impl Store {
    /// Returns `incoming` with the id under which to save it, or `None` if a saved copy already has
    /// all its moves. `own_ids` are the ids that identify the owner in links.
    pub(super) fn copy_to_keep(
        &self,
        owner: Owner,
        own_ids: &[PersonId],
        incoming: &SavedGame,
    ) -> Result<Option<SavedGame>, MergeError> {
        if incoming.id.is_duel() {
            return Ok(self.duel_to_keep(owner, own_ids, incoming));
        }
        let mut shorter_copy = None;
        let mut free_id = None;
        for id in incoming.id.copies() {
            match self.game(owner, &id) {
                Ok(Some(here)) if here.game.continues(&incoming.game) => return Ok(None),
                Ok(Some(here)) if incoming.game.continues(&here.game) => {
                    shorter_copy.get_or_insert(id);
                }
                // No page would link to a second copy of such a game. A later try at a mission
                // takes the place of a finished one, as it does in play.
                Ok(Some(here)) if !incoming.game.is_in_history() && incoming.id.is_fixed() => {
                    let is_next_try = here.game.is_over() && incoming.played > here.played;
                    return Ok(is_next_try.then(|| SavedGame { id, ..incoming.clone() }));
                }
                Ok(None) | Err(Unreadable::Damaged) => {
                    free_id.get_or_insert(id);
                }
                Ok(Some(_)) | Err(Unreadable::Newer) => {}
            }
        }
        let Some(id) = shorter_copy.or(free_id) else {
            return Err(MergeError::TooManyCopies(incoming.id.clone()));
        };
        Ok(Some(SavedGame { id, ..incoming.clone() }))
    }

    /// A duel has only one copy, so that all its links open the same game. If the owner has played
    /// both sides, the host's side is kept.
    fn duel_to_keep(
        &self,
        owner: Owner,
        own_ids: &[PersonId],
        incoming: &SavedGame,
    ) -> Option<SavedGame> {
        let id = incoming.id.original();
        let here = match self.game(owner, &id) {
            Ok(here) => here.map(|saved| saved.game),
            Err(Unreadable::Damaged) => None,
            Err(Unreadable::Newer) => return None,
        };
        let mut copies: Vec<Game> = here.iter().chain([&incoming.game]).cloned().collect();
        if copies.iter().any(|game| is_hosted(game, own_ids)) {
            copies = copies.iter().filter_map(hosts_side).collect();
        }
        let further = |first: Game, second| if first.continues(&second) { first } else { second };
        let game = copies.into_iter().reduce(further)?;
        if here.as_ref() == Some(&game) {
            return None;
        }
        Some(SavedGame { id, game, ..incoming.clone() })
    }

    /// A merge can give one owner both a challenge and the friend's side of it, which would be a
    /// duel against themselves. This converts each such duel to the host's side, and returns those
    /// converted.
    pub(super) fn take_hosts_side(&mut self, owner: Owner, own_ids: &[PersonId]) -> Vec<SavedGame> {
        let mut converted = Vec::new();
        for saved in self.library_of(owner, GameId::is_duel).games {
            if !is_hosted(&saved.game, own_ids) {
                continue;
            }
            match hosts_side(&saved.game) {
                Some(game) if game == saved.game => {}
                Some(game) => converted.push(SavedGame { game, ..saved }),
                None => self.delete_game(owner, &saved.id),
            }
        }
        for saved in &converted {
            self.save_game(owner, saved);
        }
        converted
    }
}

fn is_hosted(game: &Game, own_ids: &[PersonId]) -> bool {
    let Some((role, duel)) = game.duel() else { return false };
    role == Role::Host || own_ids.contains(&duel.pairing().host.id)
}

/// The same duel as its host has it. `None` while the friend is still playing, since until then
/// the host has only the challenge.
fn hosts_side(game: &Game) -> Option<Game> {
    match game.duel() {
        Some((Role::Friend, duel)) => Game::of_duel(Role::Host, duel),
        Some((Role::Host, _)) | None => Some(game.clone()),
    }
}
