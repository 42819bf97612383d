//! Rounds against the weapons in a friend's link. The host, who made the link, gets this page too,
//! but only once the duel is over.

use super::{Msg, OtherSide, RoundsView, read_entry, sound_cue};
use crate::app::duels::{DuelEnding, DuelUpdate};
use crate::app::open_game::{OpenGame, refuse_outdated};
use crate::app::page::{Next, Update};
use crate::app::session::Session;
use crate::duels::Duel;
use crate::people::Role;
use crate::rps::duel::RpsDuel;
use crate::rps::rules::Entry;
use crate::storage::Game;

pub(crate) struct FriendMatch {
    pub(super) game: OpenGame<(Role, RpsDuel)>,
    ending: Option<DuelEnding>,
    asks_before_quitting: bool,
}

impl FriendMatch {
    pub(super) fn open(game: OpenGame<(Role, RpsDuel)>, session: &Session) -> Self {
        Self { ending: ending_if_over(&game, session), game, asks_before_quitting: false }
    }

    pub(super) fn view(&self) -> RoundsView {
        let (role, ref duel) = *self.game;
        let rival = duel.pairing.rival(role).clone();
        let against = OtherSide::Friend { rival, ending: self.ending.clone().map(Box::new) };
        RoundsView {
            outcome: duel.outcome(role),
            was_quit_early: duel.has_quit(),
            asks_before_quitting: self.asks_before_quitting,
            ..RoundsView::new(self.game.id(), against, &duel.rounds(role), duel.score(role))
        }
    }

    pub(super) fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        self.asks_before_quitting = false;
        if self.game.is_outdated(session) {
            return Ok(refuse_outdated(session));
        }
        match (msg, &mut self.ending) {
            (Msg::Duel(msg), Some(ending)) => match ending.update(msg, session)? {
                DuelUpdate::Signed(signed) => {
                    let Game::RpsDuel(role, duel) = *signed else { return Ok(Next::Refresh) };
                    self.game.follow((role, duel), session);
                }
                DuelUpdate::Then(next) => return Ok(next),
            },
            (Msg::Enter(key), None) => match read_entry(key)? {
                Entry::Quit => self.asks_before_quitting = true,
                weapon => self.play(weapon, session),
            },
            (Msg::Quit, None) => self.play(Entry::Quit, session),
            _ => {}
        }
        Ok(Next::Stay)
    }

    fn play(&mut self, entry: Entry, session: &mut Session) {
        let (role, mut duel) = self.game.clone();
        match entry {
            Entry::Choose(weapon) => duel.play(weapon),
            Entry::Quit => duel.quit(),
        }
        let cue = sound_cue(duel.outcome(role), &duel.rounds(role));
        self.game.save((role, duel), session);
        self.ending = ending_if_over(&self.game, session);
        session.sound(cue);
    }
}

fn ending_if_over((role, duel): &(Role, RpsDuel), session: &Session) -> Option<DuelEnding> {
    duel.is_over().then(|| DuelEnding::of(*role, Duel::Rps(duel.clone()), session))
}
