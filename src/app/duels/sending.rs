//! Making the player's links. Each is saved before it is shown.

use super::{own_ids, saved, unsent};
use crate::accounts::UserName;
use crate::app::feedback::{Cause, Field, Refusal};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::starting;
use crate::battleship::game::{LaidFleet, LinkPurpose};
use crate::duels::{Challenge, Duel, Hidden};
use crate::notation::Link;
use crate::people::{ChallengeId, DuelId, Person, PersonId, Role};
use crate::storage::{Game, GameId};

/// The name that a new link starts with.
pub(in crate::app) fn usual_name(session: &Session) -> Option<UserName> {
    let account = session.account().map(|account| account.name.clone());
    session.profile().contacts.name.clone().or(account)
}

/// The id that identifies the player in a new link. One is created if they have none.
pub(super) fn own_id(session: &mut Session) -> PersonId {
    if let Some(id) = own_ids(session).next() {
        return id;
    }
    let id = PersonId::random(&mut session.rng);
    session.change_profile(|profile| profile.contacts.ids.push(id));
    id
}

/// Keeps a name as it is typed, so that it is still there after a look at another page.
pub(in crate::app) fn remember_name(typed: &str, session: &mut Session) {
    if let Ok(name) = UserName::parse_if_given(typed) {
        session.change_profile(|profile| profile.contacts.name = name);
    }
}

/// Reads a typed name, and remembers it for the next link.
fn take_name(typed: &str, session: &mut Session) -> Result<Option<UserName>, Refusal> {
    let name = UserName::parse_if_given(typed).map_err(Field::Name.blame(Cause::ShownName))?;
    session.change_profile(|profile| profile.contacts.name.clone_from(&name));
    Ok(name)
}

/// Makes the link that a fleet was placed for, and gives the address of its page.
pub(in crate::app) fn fleet(
    purpose: LinkPurpose,
    fleet: LaidFleet,
    typed_name: &str,
    session: &mut Session,
) -> Result<Route, Refusal> {
    let rematch_of = match purpose {
        LinkPurpose::Reply(id) => return reply(id, fleet, typed_name, session),
        LinkPurpose::Rematch(id) => Some(id),
        LinkPurpose::Challenge => None,
    };
    let LaidFleet { fleet, is_dealt } = fleet;
    challenge(|opener| Hidden::Fleet { fleet, is_dealt, opener }, rematch_of, typed_name, session)
}

/// Makes a challenge, and gives the address of its page. `hide` is told who is to fire first.
pub(in crate::app) fn challenge(
    hide: impl FnOnce(Role) -> Hidden,
    rematch_of: Option<DuelId>,
    typed_name: &str,
    session: &mut Session,
) -> Result<Route, Refusal> {
    let name = take_name(typed_name, session)?;
    let last_duel = rematch_of.and_then(|id| saved(id, session));
    // In a rematch the player keeps the id that the rival knows them by.
    let (host_id, opener) = match &last_duel {
        Some((role, duel)) => (duel.pairing().person(*role).id, duel.next_opener(*role)),
        None => (own_id(session), Role::Friend),
    };
    let challenge = Challenge {
        id: ChallengeId::random(&mut session.rng),
        host: Person { id: host_id, name },
        hidden: hide(opener),
    };
    let id = GameId::challenge(challenge.id);
    let link = match last_duel {
        Some((role, duel)) => rematch_link(role, duel, challenge),
        None => Link::Challenge(challenge),
    };
    // A rematch's link takes the place of the result that it holds.
    if let Link::Duel(duel, _) = &link {
        unsent::forget(&GameId::duel(duel.pairing().id()), session);
    }
    let sent = Game::Sent(link);
    unsent::note(&id, &sent, session);
    Ok(Route::Game(starting::add(id, sent, session)))
}

/// If the last duel's result is the player's to send, it goes in the same link as the rematch.
fn rematch_link(role: Role, mut last_duel: Duel, rematch: Challenge) -> Link {
    if last_duel.sender() != role || last_duel.outcome(role).is_none() {
        return Link::Challenge(rematch);
    }
    if role == Role::Friend {
        last_duel.pairing_mut().friend.name.clone_from(&rematch.host.name);
    }
    Link::Duel(Box::new(last_duel), Some(rematch))
}

/// A hunt can be answered only once, so an answer that another tab has saved is kept.
fn reply(
    id: DuelId,
    fleet: LaidFleet,
    typed_name: &str,
    session: &mut Session,
) -> Result<Route, Refusal> {
    if let Some((Role::Friend, Duel::Battle(hunted))) = saved(id, session)
        && let Some(replied) = hunted.answered_with(fleet)
        && let Some(game) = sign(&mut Duel::Battle(replied), typed_name, session)?
    {
        unsent::note(&GameId::duel(id), &game, session);
    }
    Ok(Route::Game(GameId::duel(id)))
}

/// Gives the friend in a duel this name, and saves the friend's game. Gives back that game.
pub(super) fn sign(
    duel: &mut Duel,
    typed_name: &str,
    session: &mut Session,
) -> Result<Option<Game>, Refusal> {
    duel.pairing_mut().friend.name = take_name(typed_name, session)?;
    let game = Game::of_duel(Role::Friend, duel.clone());
    if let Some(game) = &game {
        starting::add(GameId::duel(duel.pairing().id()), game.clone(), session);
    }
    Ok(game)
}
