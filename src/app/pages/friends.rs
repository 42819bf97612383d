//! Every challenge sent and received, and the score against each rival.

use crate::app::duels::{self, DuelListing, DuelStatus, SentChallenge};
use crate::app::feedback::Notice;
use crate::app::page::{Next, Page, Update};
use crate::app::session::Session;
use crate::people::{Person, Role};
use crate::storage::{Game, GameId, WinRecord};

/// Each list has the latest first.
#[derive(Clone, PartialEq)]
pub(crate) struct FriendsPage {
    pub(crate) your_move: Vec<DuelListing>,
    pub(crate) rivals: Vec<(Person, WinRecord)>,
    pub(crate) sent: Vec<SentChallenge>,
    /// Every duel that is not listed under one of the challenges sent.
    pub(crate) received: Vec<DuelListing>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    /// Deletes a duel, or a challenge with its answers.
    Remove(GameId),
    OpenLink(String),
}

impl FriendsPage {
    pub(in crate::app) fn open(session: &Session) -> Self {
        let games = session.store.library(session.owner()).games;
        let listings: Vec<DuelListing> = games.iter().filter_map(DuelListing::of).collect();
        let mut sent = Vec::new();
        for saved in games {
            if let Game::Sent(link) = saved.game {
                sent.push(SentChallenge::new(saved.id, saved.played, link, &listings));
            }
        }
        let is_your_move = |listing: &&DuelListing| listing.status == DuelStatus::YourMove;
        let is_under_sent = |listing: &DuelListing| {
            let challenge = GameId::challenge(listing.challenge);
            listing.role == Role::Host && sent.iter().any(|sent| sent.id == challenge)
        };
        Self {
            your_move: listings.iter().filter(is_your_move).cloned().collect(),
            rivals: rivals(&listings),
            received: listings.iter().filter(|listing| !is_under_sent(listing)).cloned().collect(),
            sent,
        }
    }

    fn remove(&self, id: &GameId, session: &mut Session) {
        if let Some(challenge) = self.sent.iter().find(|challenge| challenge.id == *id) {
            for (_, answer) in &challenge.answers {
                session.store.delete_game(session.owner(), &answer.id);
            }
        }
        session.store.delete_game(session.owner(), id);
        session.feedback.tell(Notice::Removed);
    }
}

impl Page for FriendsPage {
    type Msg = Msg;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::Remove(id) => {
                self.remove(&id, session);
                Ok(Next::Refresh)
            }
            Msg::OpenLink(typed) => duels::receiving::pasted(&typed),
        }
    }
}

/// The rivals with whom a duel has been decided, each under the latest name that they gave.
fn rivals(listings: &[DuelListing]) -> Vec<(Person, WinRecord)> {
    let mut rivals: Vec<(Person, WinRecord)> = Vec::new();
    for DuelListing { rival, .. } in listings {
        match rivals.iter_mut().find(|(known, _)| known.id == rival.id) {
            Some((known, _)) if known.name.is_none() => known.name.clone_from(&rival.name),
            Some(_) => {}
            None => rivals.push((rival.clone(), duels::record_against(rival.id, listings))),
        }
    }
    rivals.retain(|(_, record)| *record != WinRecord::default());
    rivals
}
