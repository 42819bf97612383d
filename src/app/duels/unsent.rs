//! The links that the player owes: those that a rival is waiting for, and that have not been sent.

use crate::app::session::Session;
use crate::notation::Link;
use crate::people::Person;
use crate::storage::{Game, GameId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct UnsentLink {
    /// This game's page has the link.
    pub(crate) id: GameId,
    pub(crate) rival: Person,
}

/// The latest comes first. A duel that has moved on, or has been removed, is left out.
pub(in crate::app) fn all(session: &Session) -> Vec<UnsentLink> {
    let read =
        |id: &GameId| Some(UnsentLink { id: id.clone(), rival: who_waits(&session.game(id)?)? });
    session.profile().contacts.unsent.iter().rev().filter_map(read).collect()
}

/// Call this when the player has made a move or a link here, and not for a link that they opened.
pub(in crate::app) fn note(id: &GameId, game: &Game, session: &mut Session) {
    if who_waits(game).is_some() {
        session.change_profile(|profile| profile.contacts.note_unsent(id));
    }
}

pub(in crate::app) fn forget(id: &GameId, session: &mut Session) {
    if session.profile().contacts.unsent.contains(id) {
        session.change_profile(|profile| profile.contacts.unsent.retain(|other| other != id));
    }
}

/// `text` has been copied, shared or shown as a QR code. It need not hold a link.
pub(in crate::app) fn passed_on(text: &str, session: &mut Session) {
    let Ok(Link::Duel(duel, rematch)) = Link::read(text) else { return };
    forget(&GameId::duel(duel.pairing().id()), session);
    if let Some(rematch) = rematch {
        forget(&GameId::challenge(rematch.id), session);
    }
}

fn who_waits(game: &Game) -> Option<Person> {
    let duel = match game {
        Game::Sent(Link::Duel(duel, _)) => (**duel).clone(),
        _ => match game.duel()? {
            (role, duel) if game.is_over() && role == duel.sender() => duel,
            _ => return None,
        },
    };
    Some(duel.pairing().rival(duel.sender()).clone())
}
