//! A challenge of the player's: its link, and how everyone who answered it did.

use crate::app::device::HistoryStep;
use crate::app::duels::{SentChallenge, pasting};
use crate::app::feedback::{Cause, Field, Notice};
use crate::app::page::{Next, Page, Update};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::notation::Link;
use crate::storage::GameId;

pub(crate) struct SentPage {
    challenge: SentChallenge,
}

#[derive(Clone)]
pub(crate) enum Msg {
    OpenLink(String),
    /// Deletes one answer.
    Remove(GameId),
    /// The results are in the player's language, so `text` has written them.
    Download {
        csv: String,
    },
}

impl SentPage {
    pub(in crate::app) fn open(id: GameId, link: Link, session: &Session) -> Self {
        Self { challenge: SentChallenge::new(id, link, session) }
    }
}

impl Page for SentPage {
    type Msg = Msg;
    type View = SentChallenge;

    fn view(&self, _: &Session) -> SentChallenge {
        self.challenge.clone()
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::OpenLink(typed) => pasting::paste(&typed, session),
            Msg::Remove(id) => {
                session.store.delete_game(session.owner(), &id);
                session.feedback.tell(Notice::Removed);
                Ok(self.sync(session))
            }
            Msg::Download { csv } => {
                let file_name = format!("second-guess-{}.csv", self.challenge.id);
                if !session.device.download(&file_name, &csv) {
                    return Err(Field::Page.refuse(Cause::NoDownload));
                }
                session.feedback.tell(Notice::Downloaded(file_name));
                Ok(Next::Stay)
            }
        }
    }

    /// This page's address is the link, and opening that again would bring back a challenge that
    /// another tab has removed.
    fn sync(&mut self, session: &mut Session) -> Next {
        let SentChallenge { id, link, .. } = self.challenge.clone();
        if session.game(&id).is_none() {
            return Next::Go(Route::Friends, HistoryStep::Replace);
        }
        *self = Self::open(id, link, session);
        Next::Stay
    }
}
