//! A challenge of the player's: its link, and how everyone who answered it did.

use std::convert::Infallible;

use crate::app::device::HistoryStep;
use crate::app::duels::{self, SentChallenge};
use crate::app::page::{Next, Page, Update};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::calendar::Timestamp;
use crate::notation::Link;
use crate::storage::GameId;

pub(crate) struct SentPage {
    challenge: SentChallenge,
}

impl SentPage {
    pub(in crate::app) fn open(id: GameId, sent: Timestamp, link: Link, session: &Session) -> Self {
        Self { challenge: SentChallenge::new(id, sent, link, &duels::listings(session)) }
    }
}

impl Page for SentPage {
    type Msg = Infallible;
    type View = SentChallenge;

    fn view(&self, _: &Session) -> SentChallenge {
        self.challenge.clone()
    }

    fn update(&mut self, msg: Infallible, _: &mut Session) -> Update {
        match msg {}
    }

    /// This page's address is the link, and opening that again would bring back a challenge that
    /// another tab has removed.
    fn sync(&mut self, session: &mut Session) -> Next {
        let SentChallenge { id, sent, link, .. } = self.challenge.clone();
        if session.game(&id).is_none() {
            return Next::Go(Route::Friends, HistoryStep::Replace);
        }
        *self = Self::open(id, sent, link, session);
        Next::Stay
    }
}
