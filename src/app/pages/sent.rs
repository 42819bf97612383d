//! A challenge of the player's: its link, and how everyone who answered it did.

use std::convert::Infallible;

use crate::app::duels::{self, DuelListing};
use crate::app::page::{Next, Page, Update};
use crate::app::{HistoryStep, Route, Session};
use crate::calendar::Timestamp;
use crate::notation::Link;
use crate::storage::GameId;

#[derive(Clone, PartialEq)]
pub(crate) struct SentPage {
    pub(crate) id: GameId,
    pub(crate) sent: Timestamp,
    pub(crate) link: Link,
    /// Each with its place, the best first.
    pub(crate) answers: Vec<(Option<usize>, DuelListing)>,
}

impl SentPage {
    pub(in crate::app) fn open(
        id: GameId,
        sent: Timestamp,
        link: Link,
        entries: &[DuelListing],
    ) -> Self {
        let answers = link.challenge().map(|challenge| duels::ranked(challenge.id, entries));
        Self { id, sent, link, answers: answers.unwrap_or_default() }
    }
}

impl Page for SentPage {
    type Msg = Infallible;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, msg: Infallible, _: &mut Session) -> Update {
        match msg {}
    }

    /// Its address is the link, and opening that again would bring back a challenge that another
    /// tab has removed.
    fn sync(&mut self, session: &mut Session) -> Next {
        if session.game(&self.id).is_none() {
            return Next::Go(Route::Friends, HistoryStep::Replace);
        }
        *self = Self::open(self.id.clone(), self.sent, self.link.clone(), &duels::entries(session));
        Next::Stay
    }
}
