//! Which copy of a game to keep, when another comes in from a backup or from the guest.

use super::{Game, GameId, MergeError, Owner, SavedGame, Store, Unreadable};
use crate::people::{PersonId, Role};

impl Store {
    /// The game under the id that it should have here, unless it adds nothing to what is here.
    /// `own_ids` are those by which links know the owner.
    pub(super) fn copy_to_keep(
        &self,
        owner: Owner,
        own_ids: &[PersonId],
        incoming: &SavedGame,
    ) -> Result<Option<SavedGame>, MergeError> {
        if incoming.id.is_duel() {
            return Ok(self.duel_to_keep(owner, own_ids, incoming));
        }
        let mut shorter = None;
        let mut free = None;
        for id in incoming.id.copies() {
            match self.game(owner, &id) {
                Ok(Some(here)) if here.game.continues(&incoming.game) => return Ok(None),
                Ok(Some(here)) if incoming.game.continues(&here.game) => {
                    shorter = shorter.or(Some(id));
                }
                // No screen would lead to a second copy of these, and nothing was played in them.
                Ok(Some(_)) if !incoming.game.counts() && incoming.id.is_fixed() => {
                    return Ok(None);
                }
                Ok(None) | Err(Unreadable::Damaged) => free = free.or(Some(id)),
                Ok(Some(_)) | Err(Unreadable::Newer) => {}
            }
        }
        let id = shorter.or(free).ok_or_else(|| MergeError::TooManyCopies(incoming.id.clone()))?;
        Ok(Some(SavedGame { id, ..incoming.clone() }))
    }

    /// A duel has one copy only, which every link of it finds. If the owner has had both of its
    /// sides, the host's is kept.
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
        (Some(&game) != here.as_ref()).then(|| SavedGame { id, game, ..incoming.clone() })
    }

    /// After two players have become one, an answer that one gave to the other's challenge would be
    /// a duel against themselves. It becomes an answer to that challenge like any other.
    pub(super) fn take_hosts_side(&mut self, owner: Owner, own_ids: &[PersonId]) -> Vec<SavedGame> {
        let mut turned = Vec::new();
        for saved in self.library_of(owner, GameId::is_duel).games {
            if !is_hosted(&saved.game, own_ids) {
                continue;
            }
            match hosts_side(&saved.game) {
                Some(game) if game == saved.game => {}
                Some(game) => turned.push(SavedGame { game, ..saved }),
                None => self.delete_game(owner, &saved.id),
            }
        }
        turned.iter().for_each(|saved| self.save_game(owner, saved));
        turned
    }
}

fn is_hosted(game: &Game, own_ids: &[PersonId]) -> bool {
    game.duel()
        .is_some_and(|(role, duel)| role == Role::Host || own_ids.contains(&duel.pairing().host.id))
}

/// `None` while the friend is still playing, since until then the host has only the challenge.
fn hosts_side(game: &Game) -> Option<Game> {
    match game.duel() {
        Some((Role::Friend, duel)) => Game::of_duel(Role::Host, duel),
        Some((Role::Host, _)) | None => Some(game.clone()),
    }
}
