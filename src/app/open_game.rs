//! The saved game that a page is playing. For each move the page checks that no other tab has
//! changed the game, makes the move, saves it, and only then shows it.

use std::ops::Deref;

use crate::app::device::HistoryStep;
use crate::app::duels::unsent;
use crate::app::feedback::{Cause, Field};
use crate::app::ladder;
use crate::app::page::Next;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::voyage;
use crate::goals::Goal;
use crate::storage::{Game, GameId, Snapshot};

pub(super) struct OpenGame<G> {
    id: GameId,
    /// The game as this page last read or saved it.
    game: G,
    /// The stored text as this page last saved it. While storage still has the same text,
    /// `is_outdated` need not parse the record and replay its moves.
    last_saved: Option<Snapshot>,
    /// The goals that the game earned by ending on this page.
    earned: Vec<Goal>,
}

impl<G> Deref for OpenGame<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

impl<G: Clone + Into<Game>> OpenGame<G> {
    pub(super) fn new(id: GameId, game: G) -> Self {
        Self { id, game, last_saved: None, earned: Vec::new() }
    }

    pub(super) fn id(&self) -> &GameId {
        &self.id
    }

    pub(super) fn earned(&self) -> Vec<Goal> {
        self.earned.clone()
    }

    /// Whether another tab has changed or deleted the game.
    pub(super) fn is_outdated(&self, session: &Session) -> bool {
        if self.last_saved == Some(self.snapshot(session)) {
            return false;
        }
        session.game(&self.id) != Some(self.as_game())
    }

    /// Reads the page again if another tab has changed the game.
    pub(super) fn sync(&self, session: &mut Session) -> Next {
        if !self.is_outdated(session) {
            return Next::Stay;
        }
        session.feedback.notice = None;
        Next::Refresh
    }

    pub(super) fn save(&mut self, game: G, session: &mut Session) {
        self.save_as(game.clone().into(), session);
        self.follow(game, session);
    }

    /// Replaces the game in memory with a state that has just been saved.
    pub(super) fn follow(&mut self, game: G, session: &Session) {
        self.game = game;
        self.last_saved = Some(self.snapshot(session));
    }

    /// Saves a game of another type under the same id, such as the battle that follows a placing.
    pub(super) fn save_as(&mut self, game: Game, session: &mut Session) {
        voyage::keep_result(&game, session);
        let saved = session.profile().stamp(self.id.clone(), game, session.device.now());
        session.store.save_game(session.owner(), &saved);
        if saved.game.is_over() {
            self.earned = ladder::count_finished(&saved, session);
            unsent::note(&saved.id, &saved.game, session);
        }
    }

    pub(super) fn delete(&self, session: &mut Session) {
        session.store.delete_game(session.owner(), &self.id);
    }

    /// Ends the game to make way for another. One in which nothing was played is deleted.
    pub(super) fn give_up(&mut self, session: &mut Session) {
        match self.as_game().given_up() {
            Some(ended) => self.save_as(ended, session),
            None => self.delete(session),
        }
        ladder::announce(self.earned(), session);
    }

    /// Gives the game up, and redirects to the page that starts another of its kind.
    pub(super) fn start_anew(&mut self, session: &mut Session) -> Next {
        self.give_up(session);
        Next::Go(Route::beginning(self.as_game().kind()), HistoryStep::Replace)
    }

    pub(super) fn as_game(&self) -> Game {
        self.game.clone().into()
    }

    fn snapshot(&self, session: &Session) -> Snapshot {
        session.store.game_snapshot(session.owner(), &self.id)
    }
}

/// Refuses a move because another tab has changed the game, and reloads the page's state.
pub(super) fn refuse_outdated(session: &mut Session) -> Next {
    session.feedback.refuse(Field::Move.refuse(Cause::MovedOnInAnotherTab));
    Next::Refresh
}
