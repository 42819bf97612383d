//! Handles what is pasted into "Paste a code": one friend's message, or a whole class's answers.

use super::sending::own_id;
use super::{is_own, own_ids, receiving, saved};
use crate::app::daily;
use crate::app::device::HistoryStep;
use crate::app::feedback::{Cause, Field, Notice, PastedLinks};
use crate::app::page::{Next, Update};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::battleship::game::DailyKind;
use crate::calendar::Day;
use crate::notation::{Link, LinkError, Notation};
use crate::people::{PersonId, Role};
use crate::storage::{Game, GameId};

pub(in crate::app) fn paste(message: &str, session: &mut Session) -> Update {
    let refuse = Field::Link.blame(Cause::Link);
    let found = Link::read_all(message).map_err(&refuse)?;
    let route = if is_a_batch(&found, session) {
        take_in_all(found, session)
    } else {
        match Link::read(message) {
            Ok(link) => Route::Link(link.to_notation()),
            Err(error) => game_for_all_in(message).ok_or(refuse(error))?,
        }
    };
    Ok(Next::Go(route, HistoryStep::Push))
}

/// A chat often repeats a link, or shows it cut short in a preview, and that link should just open.
/// Beside an answer to the player's own challenge, a damaged link is more likely someone else's answer.
fn is_a_batch(found: &[Result<Link, LinkError>], session: &Session) -> bool {
    let Some(first) = found.iter().flatten().next() else { return false };
    let is_answer =
        || matches!(first, Link::Duel(duel, _) if is_own(duel.pairing().host.id, session));
    found.iter().flatten().any(|other| other != first)
        || (found.iter().any(Result::is_err) && is_answer())
}

/// Saves every link. Gives the page of the challenge that they answer, if there is just one.
fn take_in_all(found: Vec<Result<Link, LinkError>>, session: &mut Session) -> Route {
    let own_ids: Vec<PersonId> = own_ids(session).collect();
    let mut counts = PastedLinks::default();
    let mut answered = Vec::new();
    for link in found {
        let Ok(link) = link else {
            counts.unreadable += 1;
            continue;
        };
        if let Link::Duel(duel, _) = &link
            && own_ids.contains(&duel.pairing().host.id)
        {
            answered.push(GameId::challenge(duel.pairing().challenge));
        }
        match take_in(link, &own_ids, session) {
            Taken::New => counts.new += 1,
            Taken::Known => counts.known += 1,
            Taken::LeftOut => counts.left_out += 1,
        }
    }
    session.feedback.tell(Notice::Pasted(counts));
    answered.dedup();
    match &answered[..] {
        [only] => Route::Game(only.clone()),
        _ => Route::Friends,
    }
}

enum Taken {
    New,
    Known,
    /// Such a link must be opened alone. It is between other people, or is a version 1 result.
    LeftOut,
}

fn take_in(link: Link, own_ids: &[PersonId], session: &mut Session) -> Taken {
    match link {
        Link::Hunt(_) => Taken::LeftOut,
        Link::Fleet(fleet) => noting_change(&[GameId::hunt(&fleet)], session, |session| {
            receiving::fleet(fleet, session)
        }),
        Link::Challenge(challenge) if own_ids.contains(&challenge.host.id) => Taken::Known,
        Link::Challenge(challenge) => {
            let own = own_ids.first().copied().unwrap_or_else(|| own_id(session));
            let id = receiving::id_of_try(challenge.id, own, session);
            noting_change(&[id], session, |session| receiving::begin_duel(challenge, own, session))
        }
        Link::Duel(duel, rematch) => {
            let pairing = duel.pairing();
            let known_role: Option<Role> = saved(pairing.id(), session).map(|(role, _)| role);
            let Some(role) = known_role.or(receiving::role_by_id(&duel, own_ids)) else {
                return Taken::LeftOut;
            };
            let mut ids = vec![GameId::duel(pairing.id())];
            let own = pairing.person(role).id;
            ids.extend(
                rematch.iter().map(|rematch| receiving::id_of_try(rematch.id, own, session)),
            );
            noting_change(&ids, session, |session| receiving::duel(role, *duel, rematch, session))
        }
    }
}

/// Calls `open`, and counts the link as new if that changes any of these games.
fn noting_change(
    ids: &[GameId],
    session: &mut Session,
    open: impl FnOnce(&mut Session) -> GameId,
) -> Taken {
    let read = |session: &Session| -> Vec<Option<Game>> {
        ids.iter().map(|id| session.game(id)).collect()
    };
    let before = read(session);
    open(session);
    if read(session) == before { Taken::Known } else { Taken::New }
}

/// A daily result or a mind test's has its game's address. A daily one that was shared from a file
/// has none, but still starts with the game's name and the day, and has the signs of its kind.
fn game_for_all_in(message: &str) -> Option<Route> {
    let is_for_all = |route: &Route| match route {
        Route::Daily(..) | Route::MindTest => true,
        Route::Game(id) => id.as_daily().is_some(),
        _ => false,
    };
    message.split('#').skip(1).map(Route::parse).find(is_for_all).or_else(|| {
        let (_, heading) = message.split_once("Second Guess")?;
        let mut numbers = heading.split(|c: char| !c.is_ascii_digit() && c != '-');
        let is_sonar = heading.contains(daily::SONAR_SHOT_SIGNS);
        let kind = if is_sonar { DailyKind::Sonar } else { DailyKind::Plain };
        numbers.find_map(Day::read).map(|day| Route::Daily(kind, Some(day)))
    })
}
