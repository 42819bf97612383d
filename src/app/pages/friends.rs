//! Every challenge sent and received, and the score against each rival.

use super::sent::SentPage;
use crate::app::duels::{self, DuelListing, DuelStatus};
use crate::app::page::{Next, Page, Update};
use crate::app::{Notice, Session};
use crate::people::{Person, Role};
use crate::storage::{Game, GameId, WinRecord};

/// Each list has the latest first.
#[derive(Clone, PartialEq)]
pub(crate) struct FriendsPage {
    pub(crate) your_move: Vec<DuelListing>,
    pub(crate) rivals: Vec<(Person, WinRecord)>,
    pub(crate) sent: Vec<SentPage>,
    /// And the answers whose challenge is not among those sent.
    pub(crate) received: Vec<DuelListing>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    /// A challenge goes with its answers.
    Remove(GameId),
    OpenLink(String),
}

impl FriendsPage {
    pub(in crate::app) fn open(session: &Session) -> Self {
        let games = session.store.library(session.owner()).games;
        let entries: Vec<DuelListing> = games.iter().filter_map(DuelListing::of).collect();
        let sent = games.into_iter().filter_map(|saved| match saved.game {
            Game::Sent(link) => Some(SentPage::open(saved.id, saved.played, link, &entries)),
            _ => None,
        });
        let sent: Vec<SentPage> = sent.collect();
        let is_under_sent = |entry: &DuelListing| {
            entry.role == Role::Host
                && sent.iter().any(|it| it.id == GameId::challenge(entry.challenge))
        };
        Self {
            your_move: entries
                .iter()
                .filter(|it| it.standing == DuelStatus::YourMove)
                .cloned()
                .collect(),
            rivals: rivals(&entries),
            received: entries.iter().filter(|entry| !is_under_sent(entry)).cloned().collect(),
            sent,
        }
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
                let answers = self.sent.iter().filter(|it| it.id == id).flat_map(|it| &it.answers);
                for id in answers.map(|(_, answer)| &answer.id).chain([&id]) {
                    session.store.delete_game(session.owner(), id);
                }
                session.feedback.tell(Notice::Removed);
                Ok(Next::Refresh)
            }
            Msg::OpenLink(typed) => duels::receiving::pasted(&typed),
        }
    }
}

/// Those with a duel decided, each under the latest name that they gave.
fn rivals(entries: &[DuelListing]) -> Vec<(Person, WinRecord)> {
    let mut rivals: Vec<(Person, WinRecord)> = Vec::new();
    for DuelListing { rival, .. } in entries {
        match rivals.iter_mut().find(|(known, _)| known.id == rival.id) {
            Some((known, _)) => known.name = known.name.take().or(rival.name.clone()),
            None => rivals.push((rival.clone(), duels::record_against(rival.id, entries))),
        }
    }
    rivals.retain(|(_, record)| *record != WinRecord::default());
    rivals
}
