//! Asks which player the viewer is, when a duel's link is opened on a device that knows neither.
//! The link is not shown before that, since it could reveal a fleet.

mod watching;

pub(crate) use self::watching::{Attack, Watched};
use crate::app::device::HistoryStep;
use crate::app::duels::receiving;
use crate::app::page::{Next, Page, Update};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::duels::{Challenge, Duel, DuelGame, DuelPhase};
use crate::notation::Link;
use crate::people::{Pairing, Role};

pub(crate) struct WhoPage {
    duel: Duel,
    rematch: Option<Challenge>,
    watched: Option<Watched>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    IAm(Role),
    /// Shows the duel, and saves nothing.
    Watch,
    SomeoneElse,
}

#[derive(PartialEq)]
pub(crate) struct WhoView {
    pub(crate) pairing: Pairing,
    pub(crate) game: DuelGame,
    pub(crate) phase: DuelPhase,
    /// It is there only for someone who has said that they are just watching.
    pub(crate) watched: Option<Watched>,
}

impl WhoPage {
    pub(in crate::app) fn open(duel: Duel, rematch: Option<Challenge>) -> Self {
        Self { duel, rematch, watched: None }
    }
}

impl Page for WhoPage {
    type Msg = Msg;
    type View = WhoView;

    fn view(&self, _: &Session) -> WhoView {
        let pairing = self.duel.pairing().clone();
        let game = self.duel.challenge().game();
        WhoView { pairing, game, phase: self.duel.phase(), watched: self.watched.clone() }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        Ok(match msg {
            Msg::IAm(role) => {
                let id = receiving::duel(role, self.duel.clone(), self.rematch.clone(), session);
                Next::Go(Route::Game(id), HistoryStep::Replace)
            }
            Msg::Watch => {
                self.watched = Watched::of(&self.duel);
                Next::Stay
            }
            Msg::SomeoneElse => {
                let link =
                    Link::Challenge(self.rematch.clone().unwrap_or_else(|| self.duel.challenge()));
                Next::Go(Route::Link(link.to_notation()), HistoryStep::Push)
            }
        })
    }

    fn sync(&mut self, _: &mut Session) -> Next {
        if self.watched.is_some() { Next::Stay } else { Next::Refresh }
    }
}
