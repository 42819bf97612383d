//! The player's games as a whole: taking the guest's, and making room.

use crate::app::feedback::{Cause, Field, Notice};
use crate::app::ladder;
use crate::app::page::Next;
use crate::app::session::Session;
use crate::storage::{Belongings, Owner};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct GameCounts {
    /// How many of the player's games pruning would delete.
    pub(crate) prunable: usize,
    /// What the guest has, which a member may take.
    pub(crate) adoptable: Belongings,
    /// How many games belong to no account that can be read.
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
    let owner = session.owner();
    let library = session.store.library(owner);
    let ids = library.prunable();
    // The ladder must have counted these games before they are deleted.
    let ladder = ladder::rebuilt_from(&library.games, session);
    let is_ladder_saved = ladder::catch_up(&library.games, session);
    for id in &ids {
        session.store.delete_game(owner, id);
    }
    session.store.flush();
    if !is_ladder_saved {
        // There may have been no room for it until now.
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
