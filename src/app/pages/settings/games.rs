//! The player's games as a whole: taking the guest's, and making room.

use crate::app::page::Next;
use crate::app::{Cause, Field, Notice, Session, ladder};
use crate::storage::{Belongings, Owner};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct GameCounts {
    /// The player's older half.
    pub(crate) prunable: usize,
    /// The guest's, which a member may take.
    pub(crate) adoptable: Belongings,
    /// Those of no account that can be read.
    pub(crate) ownerless: usize,
}

impl GameCounts {
    pub(super) fn of(session: &Session) -> Self {
        let store = &session.store;
        Self {
            prunable: store.library(session.owner()).prunable().len(),
            adoptable: session
                .account()
                .map(|_| store.belongings(Owner::Guest))
                .unwrap_or_default(),
            ownerless: store.count_ownerless_games(),
        }
    }
}

pub(super) fn prune(session: &mut Session) -> Next {
    // The ladder must have counted these games before they go.
    ladder::catch_up(session);
    let owner = session.owner();
    let library = session.store.library(owner);
    let ladder = ladder::covering(&library.games, session);
    let ids = library.prunable();
    ids.iter().for_each(|id| session.store.delete_game(owner, id));
    session.store.flush();
    session.read_profile();
    // There may have been no room to save it until now.
    if session.profile().ladder != ladder {
        session.change_profile(|profile| profile.ladder = ladder);
    }
    session.feedback.tell(Notice::Pruned { games: ids.len() });
    Next::Refresh
}

pub(super) fn delete_ownerless(session: &mut Session) -> Next {
    let games = session.store.delete_ownerless_games();
    session.feedback.tell(Notice::OwnerlessDeleted { games });
    Next::Refresh
}

pub(super) fn adopt(session: &mut Session) -> Next {
    let games = session.store.belongings(Owner::Guest).games;
    match session.store.adopt_guest_games(session.owner()) {
        Ok(()) => session.feedback.tell(Notice::Adopted { games }),
        Err(error) => session.feedback.refuse(Field::Page.refuse(Cause::GuestGamesLeft(error))),
    }
    Next::Refresh
}
