//! Duels by link, as the player's saved games: one for each challenge sent, and one for each duel.

mod ending;
mod listing;
pub(super) mod pasting;
pub(super) mod receiving;
mod results;
pub(super) mod sending;
pub(super) mod unsent;

pub(super) use self::ending::DuelUpdate;
pub(crate) use self::ending::{DuelEnding, DuelMsg};
use self::listing::record_against;
pub(crate) use self::listing::{ChallengeScore, DuelListing, DuelStatus};
pub(crate) use self::results::{Answer, SentChallenge, Spread};
pub(crate) use self::unsent::UnsentLink;
use crate::app::session::Session;
use crate::duels::Duel;
use crate::people::{DuelId, Person, PersonId, Role};
use crate::storage::GameId;

/// The player's role in this duel, and the duel as it stands.
pub(super) fn saved(id: DuelId, session: &Session) -> Option<(Role, Duel)> {
    session.game(&GameId::duel(id))?.duel()
}

pub(super) fn rival(id: DuelId, session: &Session) -> Option<Person> {
    let (role, duel) = saved(id, session)?;
    Some(duel.pairing().rival(role).clone())
}

/// Reads every duel of the player's, and lists the latest first.
pub(super) fn listings(session: &Session) -> Vec<DuelListing> {
    if session.player().is_none() {
        return Vec::new();
    }
    let duels = session.store.library_of(session.owner(), GameId::is_duel).games;
    duels.iter().filter_map(DuelListing::of).collect()
}

/// Returns the ids that identify the player in links: those in their profile, and those that they
/// claimed when opening a link on a new device. A claimed id is stored only in its duel, so
/// removing that duel undoes a wrong claim. No duel is read unless the caller gets past the profile's ids.
fn own_ids(session: &Session) -> impl Iterator<Item = PersonId> {
    let made = session.profile().contacts.ids.iter().copied();
    let claimed = std::iter::once_with(|| listings(session)).flatten();
    made.chain(claimed.map(|listing| listing.own_id))
}

fn is_own(id: PersonId, session: &Session) -> bool {
    own_ids(session).any(|own| own == id)
}

/// The duels in which it is the player's move, the oldest first. It reads a few keys only.
pub(super) fn awaiting(session: &Session) -> Vec<DuelListing> {
    let read = |id| DuelListing::of(&session.store.game(session.owner(), id).ok()??);
    let open = session.profile().contacts.open.iter().filter_map(read);
    open.filter(|listing| listing.status == DuelStatus::YourMove).collect()
}
