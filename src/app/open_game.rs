//! The saved game that a page plays. A move is checked against storage, then made, then saved, and
//! only then shown.

use std::ops::Deref;

use super::page::Next;
use super::{Cause, Field, HistoryStep, Route, Session, daily, ladder};
use crate::goals::Goal;
use crate::storage::{Game, GameId, SavedGame};

pub(super) struct OpenGame<G> {
    id: GameId,
    /// As it was last read or saved, which shows up another tab's moves.
    game: G,
    /// The goals that it earned on this page, by ending.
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
        Self { id, game, earned: Vec::new() }
    }

    pub(super) fn id(&self) -> &GameId {
        &self.id
    }

    pub(super) fn earned(&self) -> Vec<Goal> {
        self.earned.clone()
    }

    /// Whether another tab has moved in it, or deleted it.
    pub(super) fn is_outdated(&self, session: &Session) -> bool {
        session.game(&self.id) != Some(self.game.clone().into())
    }

    pub(super) fn sync(&self, session: &mut Session) -> Next {
        if !self.is_outdated(session) {
            return Next::Stay;
        }
        session.feedback.notice = None;
        Next::Refresh
    }

    pub(super) fn save(&mut self, game: G, session: &mut Session) {
        self.save_as(game.clone().into(), session);
        self.game = game;
    }

    /// Saves what the game has turned into, for another page to open.
    pub(super) fn save_as(&mut self, game: Game, session: &mut Session) {
        if game.is_over() {
            // Another tab may have finished a game since.
            session.read_profile();
        }
        let saved = session.profile().stamp(self.id.clone(), game, session.device.now());
        session.store.save_game(session.owner(), &saved);
        if saved.game.is_over() {
            self.earned = count_finished(&saved, session);
        }
    }

    /// For a game with no move in it, which leaves nothing to keep.
    pub(super) fn delete(&self, session: &mut Session) {
        session.store.delete_game(session.owner(), &self.id);
    }

    /// Ends it to make way for another game.
    pub(super) fn give_up(&mut self, session: &mut Session) {
        match self.game.clone().into().given_up() {
            Some(ended) => self.save_as(ended, session),
            None => self.delete(session),
        }
        ladder::announce(self.earned(), session);
    }

    /// Gives it up, and leads to where another game of its kind is begun.
    pub(super) fn start_anew(&mut self, session: &mut Session) -> Next {
        self.give_up(session);
        Next::Go(Route::beginning(self.game.clone().into().kind()), HistoryStep::Replace)
    }
}

/// Refuses a move that was made in an outdated game, and catches up.
pub(super) fn refuse_outdated(session: &mut Session) -> Next {
    session.feedback.refuse(Field::Move.refuse(Cause::MovedOnInAnotherTab));
    Next::Refresh
}

/// Gives the goals that it earns.
fn count_finished(saved: &SavedGame, session: &mut Session) -> Vec<Goal> {
    let mut earned = Vec::new();
    let par = daily::par_after(&saved.game);
    session.change_profile(|profile| {
        profile.count_finished(saved);
        profile.pars.extend(par);
        earned = ladder::earn(&saved.id, &saved.game, profile);
    });
    if session.profile().games_finished == 1 {
        session.device.ask_to_keep_storage();
    }
    earned
}
