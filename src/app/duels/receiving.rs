//! Opening a link. Links can come twice and in any order, so each only ever moves its duel on.

use super::sending::{own_id, usual_name};
use super::{own_ids, saved};
use crate::app::page::{Next, Update};
use crate::app::{Cause, Field, HistoryStep, Notice, Route, Session, starting};
use crate::battleship::game::Setup;
use crate::battleship::rules::Fleet;
use crate::duels::{Challenge, Duel};
use crate::notation::Link;
use crate::people::{DuelId, Person, PersonId, Role};
use crate::storage::{Game, GameId};

/// Goes to the link in a pasted message.
pub(in crate::app) fn pasted(message: &str) -> Update {
    let link = Link::read(message).map_err(Field::Link.blame(Cause::Link))?;
    Ok(Next::Go(Route::Link(link.write()), HistoryStep::Push))
}

/// A version 1 challenge.
pub(in crate::app) fn fleet(fleet: Fleet, session: &mut Session) -> GameId {
    session.let_anyone_play();
    let (id, sent) = (GameId::hunt(&fleet), Game::Sent(Link::Fleet(fleet.clone())));
    // It names no host, so only the player's own games can tell.
    let games = session.game(&id).is_none().then(|| session.store.library(session.owner()).games);
    match games.into_iter().flatten().find(|saved| saved.game == sent) {
        Some(own) => {
            session.feedback.tell(Notice::OwnChallenge);
            own.id
        }
        None => starting::hunt(id, Setup::FriendHunt, fleet, session),
    }
}

pub(in crate::app) fn challenge(challenge: Challenge, session: &mut Session) -> GameId {
    session.let_anyone_play();
    if own_ids(session).contains(&challenge.host.id) {
        session.feedback.tell(Notice::OwnChallenge);
        return keep_sent(Link::Challenge(challenge.clone()), &challenge, session);
    }
    let id = own_id(session);
    take(challenge, id, session)
}

/// The player's role, unless this device knows neither side.
pub(in crate::app) fn role_in(duel: &Duel, session: &Session) -> Option<Role> {
    let own = own_ids(session);
    let is_own = |&role: &Role| own.contains(&duel.pairing().person(role).id);
    saved(duel.pairing().id(), session)
        .map(|(role, _)| role)
        .or_else(|| Role::ALL.into_iter().find(is_own))
}

/// A hunt's result, a reply or a result, and the rematch that it may carry.
pub(in crate::app) fn duel(
    role: Role,
    duel: Duel,
    rematch: Option<Challenge>,
    session: &mut Session,
) -> GameId {
    session.let_anyone_play();
    let (id, own) = (GameId::duel(duel.pairing().id()), duel.pairing().person(role).id);
    if role == Role::Host {
        keep_sent(Link::Challenge(duel.challenge()), &duel.challenge(), session);
    }
    if let Some(rematch) = rematch {
        match rematch.host.id == own {
            true => keep_sent(
                Link::Duel(Box::new(duel.clone()), Some(rematch.clone())),
                &rematch,
                session,
            ),
            false => take(rematch, own, session),
        };
    }
    let known = saved(duel.pairing().id(), session);
    let is_news =
        known.map_or_else(|| is_free(&id, session), |(_, known)| duel.follows(&known, role));
    if is_news && let Some(game) = Game::of_duel(role, duel) {
        starting::add(id.clone(), game, session);
    }
    id
}

/// There is one try at each challenge, under whichever of the player's ids it was begun.
fn take(challenge: Challenge, own: PersonId, session: &mut Session) -> GameId {
    let id_as = |friend| GameId::duel(DuelId { challenge: challenge.id, friend });
    let mut ids = [own].into_iter().chain(own_ids(session)).map(id_as);
    if let Some(begun) = ids.find(|id| !is_free(id, session)) {
        return begun;
    }
    let (id, friend) = (id_as(own), Person { id: own, name: usual_name(session) });
    if let Some(game) = Game::of_duel(Role::Friend, challenge.taken_by(friend)) {
        starting::add(id.clone(), game, session);
    }
    id
}

/// It may have been sent from another device.
fn keep_sent(link: Link, challenge: &Challenge, session: &mut Session) -> GameId {
    let id = GameId::challenge(challenge.id);
    if is_free(&id, session) {
        starting::add(id.clone(), Game::Sent(link), session);
    }
    id
}

/// What cannot be read is never overwritten.
fn is_free(id: &GameId, session: &Session) -> bool {
    session.store.game(session.owner(), id) == Ok(None)
}
