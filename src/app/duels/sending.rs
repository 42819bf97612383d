//! Making the player's links. Each is saved before it is shown.

use super::{own_ids, saved};
use crate::accounts::UserName;
use crate::app::{Cause, Field, Refusal, Route, Session, starting};
use crate::battleship::game::{LaidFleet, Purpose};
use crate::duels::{Challenge, Duel, Hidden};
use crate::notation::Link;
use crate::people::{ChallengeId, DuelId, Person, PersonId, Role};
use crate::storage::{Game, GameId};

/// The name that a new link starts with.
pub(in crate::app) fn usual_name(session: &Session) -> Option<UserName> {
    let account = session.account().map(|account| account.name.clone());
    session.profile().contacts.name.clone().or(account)
}

pub(super) fn own_id(session: &mut Session) -> PersonId {
    session.read_profile();
    own_ids(session).first().copied().unwrap_or_else(|| {
        let id = PersonId::fresh(&mut session.rng);
        session.change_profile(|profile| profile.contacts.ids.push(id));
        id
    })
}

/// Keeps a name as it is typed, so that it is still there after a look at another page.
pub(in crate::app) fn remember_name(typed: &str, session: &mut Session) {
    if let Ok(name) = UserName::parse_if_given(typed) {
        session.change_profile(|profile| profile.contacts.name = name);
    }
}

fn take_name(typed: &str, session: &mut Session) -> Result<Option<UserName>, Refusal> {
    let name = UserName::parse_if_given(typed).map_err(Field::Name.blame(Cause::ShownName))?;
    session.change_profile(|profile| profile.contacts.name.clone_from(&name));
    Ok(name)
}

pub(in crate::app) fn fleet(
    purpose: Purpose,
    fleet: LaidFleet,
    typed_name: &str,
    session: &mut Session,
) -> Result<Route, Refusal> {
    let rematch_of = match purpose {
        Purpose::Reply(id) => return reply(id, fleet, typed_name, session),
        Purpose::Rematch(id) => Some(id),
        Purpose::Challenge => None,
    };
    let LaidFleet { fleet, is_dealt } = fleet;
    challenge(|opener| Hidden::Fleet { fleet, is_dealt, opener }, rematch_of, typed_name, session)
}

/// `hide` is told who is to fire first. In a rematch the player keeps the id that the rival knows,
/// and a result that is theirs to send goes in the same link.
pub(in crate::app) fn challenge(
    hide: impl FnOnce(Role) -> Hidden,
    rematch_of: Option<DuelId>,
    typed_name: &str,
    session: &mut Session,
) -> Result<Route, Refusal> {
    let name = take_name(typed_name, session)?;
    let last = rematch_of.and_then(|id| saved(id, session));
    let (id, opener) = match &last {
        Some((role, duel)) => (duel.pairing().person(*role).id, duel.next_opener(*role)),
        None => (own_id(session), Role::Friend),
    };
    let (host, hidden) = (Person { id, name }, hide(opener));
    let challenge = Challenge { id: ChallengeId::fresh(&mut session.rng), host, hidden };
    let id = GameId::challenge(challenge.id);
    let link =
        match last.filter(|(role, duel)| duel.sender() == *role && duel.outcome(*role).is_some()) {
            Some((role, mut duel)) => {
                if role == Role::Friend {
                    duel.pairing_mut().friend.name.clone_from(&challenge.host.name);
                }
                Link::Duel(Box::new(duel), Some(challenge))
            }
            None => Link::Challenge(challenge),
        };
    Ok(Route::Game(starting::add(id, Game::Sent(link), session)))
}

/// A hunt is answered once, so if another tab has done so, its answer stands.
fn reply(
    id: DuelId,
    fleet: LaidFleet,
    typed_name: &str,
    session: &mut Session,
) -> Result<Route, Refusal> {
    if let Some((Role::Friend, Duel::Battle(hunted))) = saved(id, session)
        && let Some(replied) = hunted.answered_with(fleet)
    {
        sign(Duel::Battle(replied), typed_name, session)?;
    }
    Ok(Route::Game(GameId::duel(id)))
}

/// Saves the friend's part of a duel under this name.
pub(super) fn sign(mut duel: Duel, typed_name: &str, session: &mut Session) -> Result<(), Refusal> {
    duel.pairing_mut().friend.name = take_name(typed_name, session)?;
    let id = GameId::duel(duel.pairing().id());
    if let Some(game) = Game::of_duel(Role::Friend, duel) {
        starting::add(id, game, session);
    }
    Ok(())
}
