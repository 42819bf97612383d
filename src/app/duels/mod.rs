//! Duels by link, as the player's saved games: one for each challenge sent, and one for each duel.

mod ending;
mod listing;
pub(super) mod receiving;
pub(super) mod sending;

pub(crate) use self::ending::{DuelEnding, DuelMsg};
pub(crate) use self::listing::{ChallengeScore, DuelListing, DuelStatus};
pub(super) use self::listing::{ranked, record_against};
use super::Session;
use crate::duels::Duel;
use crate::people::{DuelId, Person, PersonId, Role};
use crate::storage::GameId;

/// The player's role in it, and how it stands.
pub(super) fn saved(id: DuelId, session: &Session) -> Option<(Role, Duel)> {
    session.game(&GameId::duel(id))?.duel()
}

pub(super) fn rival(id: DuelId, session: &Session) -> Option<Person> {
    saved(id, session).map(|(role, duel)| duel.pairing().rival(role).clone())
}

/// The latest first. Only the duels are read.
pub(super) fn entries(session: &Session) -> Vec<DuelListing> {
    session
        .store
        .library_of(session.owner(), GameId::is_duel)
        .games
        .iter()
        .filter_map(DuelListing::of)
        .collect()
}

/// Those that the player has made, and those that they said were theirs on opening a link. Such a
/// claim lasts as long as its duel, so removing that puts a wrong answer right.
fn own_ids(session: &Session) -> Vec<PersonId> {
    let claimed =
        session.player().map(|_| entries(session)).into_iter().flatten().map(|it| it.own_id);
    session.profile().contacts.ids.iter().copied().chain(claimed).collect()
}

/// The duels in which it is the player's move, the oldest first. It reads a few keys only.
pub(super) fn awaiting(session: &Session) -> Vec<DuelListing> {
    let read = |id| DuelListing::of(&session.store.game(session.owner(), id).ok()??);
    let open = session.profile().contacts.open.iter().filter_map(read);
    open.filter(|listing| listing.standing == DuelStatus::YourMove).collect()
}
