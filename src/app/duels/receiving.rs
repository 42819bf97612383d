//! Handles a link that the player opens. Links can be opened twice and in any order, so a link is
//! applied only if it advances its duel.

use super::sending::{own_id, usual_name};
use super::{is_own, own_ids, saved, unsent};
use crate::app::feedback::Notice;
use crate::app::session::Session;
use crate::app::starting::{self, is_free};
use crate::battleship::game::Setup;
use crate::battleship::rules::Fleet;
use crate::duels::{Challenge, Duel};
use crate::notation::Link;
use crate::people::{ChallengeId, DuelId, Person, PersonId, Role};
use crate::storage::{Game, GameId, SavedGame};

/// The saved challenge, if this link holds one that the player has sent.
pub(in crate::app) fn sent_from_here(link: &Link, session: &mut Session) -> Option<GameId> {
    let challenge = link.challenge()?;
    let id = GameId::challenge(challenge.id);
    if session.game(&id).is_none() || !is_own(challenge.host.id, session) {
        return None;
    }
    session.feedback.tell(Notice::OwnChallenge);
    Some(id)
}

/// Opens a version 1 challenge, which holds only a fleet. Gives the game to show.
pub(in crate::app) fn fleet(fleet: Fleet, session: &mut Session) -> GameId {
    session.let_anyone_play();
    let id = GameId::hunt(&fleet);
    if session.game(&id).is_some() {
        return id;
    }
    // The link names no host, so only the player's saved games can tell that it is their own.
    let sent = Game::Sent(Link::Fleet(fleet.clone()));
    let games = session.store.library(session.owner()).games;
    if let Some(own) = games.into_iter().find(|saved| saved.game == sent) {
        session.feedback.tell(Notice::OwnChallenge);
        return own.id;
    }
    starting::hunt(id, Setup::FriendHunt, fleet, session)
}

/// Opens a challenge, and gives the game to show.
pub(in crate::app) fn challenge(challenge: Challenge, session: &mut Session) -> GameId {
    session.let_anyone_play();
    if is_own(challenge.host.id, session) {
        session.feedback.tell(Notice::OwnChallenge);
        return save_sent(Link::Challenge(challenge.clone()), &challenge, session);
    }
    let own = own_id(session);
    begin_duel(challenge, own, session)
}

/// The player's role in this duel, unless this device knows neither side.
pub(in crate::app) fn role_in(duel: &Duel, session: &Session) -> Option<Role> {
    if let Some((role, _)) = saved(duel.pairing().id(), session) {
        return Some(role);
    }
    role_by_id(duel, &session.profile().contacts.ids)
        .or_else(|| role_by_id(duel, &Vec::from_iter(own_ids(session))))
}

pub(super) fn role_by_id(duel: &Duel, own_ids: &[PersonId]) -> Option<Role> {
    Role::BOTH.into_iter().find(|&role| own_ids.contains(&duel.pairing().person(role).id))
}

/// Opens a hunt's result, a reply or a result, with the rematch that it may carry. Gives the game to
/// show.
pub(in crate::app) fn duel(
    role: Role,
    duel: Duel,
    rematch: Option<Challenge>,
    session: &mut Session,
) -> GameId {
    session.let_anyone_play();
    let id = GameId::duel(duel.pairing().id());
    if role == Role::Host {
        let sent = save_sent(Link::Challenge(duel.challenge()), &duel.challenge(), session);
        // An answer shows that the challenge has been sent.
        unsent::forget(&sent, session);
    }
    let begun_rematch = rematch.and_then(|rematch| save_rematch(role, &duel, rematch, session));
    let is_newer_state = match saved(duel.pairing().id(), session) {
        Some((_, known)) => duel.follows(&known, role),
        None => is_free(&id, session),
    };
    if !is_newer_state {
        update_friends_name(&id, &duel, session);
    } else if let Some(game) = Game::of_duel(role, duel) {
        starting::add(id.clone(), game, session);
    }
    begun_rematch.unwrap_or(id)
}

/// Saves the rematch that came with a result. Returns its id if the player has already played in
/// it, because the link should then open the rematch instead of the earlier duel.
fn save_rematch(
    role: Role,
    duel: &Duel,
    rematch: Challenge,
    session: &mut Session,
) -> Option<GameId> {
    let own = duel.pairing().person(role).id;
    if rematch.host.id == own {
        save_sent(Link::Duel(Box::new(duel.clone()), Some(rematch.clone())), &rematch, session);
        return None;
    }
    let id = begin_duel(rematch, own, session);
    let is_begun = match session.game(&id)? {
        Game::Battle(game) => game.is_begun() || game.facts().is_replay(),
        Game::RpsDuel(_, duel) => duel.is_over() || !duel.answers().is_empty(),
        Game::Rps(_) | Game::Placing(_) | Game::Sent(_) => false,
    };
    is_begun.then_some(id)
}

/// A friend can add or change their name after sending a link, and send it again.
fn update_friends_name(id: &GameId, duel: &Duel, session: &mut Session) {
    let Ok(Some(saved)) = session.store.game(session.owner(), id) else { return };
    let Some((Role::Host, known)) = saved.game.duel() else { return };
    let Some(name) = duel.pairing().friend.name.clone() else { return };
    let is_newer = match &known.pairing().friend.name {
        Some(known_name) => *known_name != name && duel.phase() == known.phase(),
        None => true,
    };
    if is_newer && let Some(game) = saved.game.with_friend_named(name) {
        session.store.save_game(session.owner(), &SavedGame { game, ..saved });
    }
}

/// The id of the player's one try at a challenge, under whichever of their ids it was begun.
pub(super) fn id_of_try(challenge: ChallengeId, own: PersonId, session: &Session) -> GameId {
    let usual = GameId::duel(DuelId { challenge, friend: own });
    if !is_free(&usual, session) {
        return usual;
    }
    let duels = session.store.library_of(session.owner(), |id| id.is_duel_of(challenge)).games;
    let is_own_try = |saved: &SavedGame| matches!(saved.game.duel(), Some((Role::Friend, _)));
    duels.into_iter().find(is_own_try).map_or(usual, |saved| saved.id)
}

/// Begins to play a challenge, unless it has been begun.
pub(super) fn begin_duel(challenge: Challenge, own: PersonId, session: &mut Session) -> GameId {
    let id = id_of_try(challenge.id, own, session);
    if !is_free(&id, session) {
        return id;
    }
    let friend = Person { id: own, name: usual_name(session) };
    match Game::of_duel(Role::Friend, challenge.taken_by(friend)) {
        Some(game) => starting::add(id, game, session),
        None => id,
    }
}

/// Saves a challenge of the player's, which they may have sent from another device.
fn save_sent(link: Link, challenge: &Challenge, session: &mut Session) -> GameId {
    starting::add_if_free(GameId::challenge(challenge.id), Game::Sent(link), session)
}
