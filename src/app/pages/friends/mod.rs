//! Each rival, with what is waiting first, and the challenges that the player has sent.
//!
//! The page opens with the latest games, and reads the rest a few at each `tick`. To put them
//! in order it looks at every record first, but replays none.

mod view;

pub(crate) use self::view::{FriendsView, RivalListing, SentListing};
use crate::app::duels::{DuelListing, pasting, unsent};
use crate::app::feedback::Notice;
use crate::app::page::{Next, Page, Update};
use crate::app::session::Session;
use crate::ordering::sort_by_key;
use crate::people::{PersonId, Role};
use crate::storage::{Game, GameId};

const GAMES_READ_AT_ONCE: usize = 100;

pub(crate) struct FriendsPage {
    /// These games are still to be read, in this order.
    unread: Vec<GameId>,
    duels: Vec<DuelListing>,
    sent: Vec<SentListing>,
    /// The player has pressed "Show more" this many times.
    extensions: usize,
}

#[derive(Clone)]
pub(crate) enum Msg {
    /// Deletes every duel with this rival, and any rematch that was offered to them.
    RemoveRival(PersonId),
    /// Deletes a challenge with its answers.
    RemoveChallenge(GameId),
    ShowMore,
    OpenLink(String),
}

impl FriendsPage {
    pub(in crate::app) fn open(session: &Session) -> Self {
        let contacts = &session.profile().contacts;
        let mut unread = session.store.duels_and_challenges(session.owner());
        let may_be_waiting =
            |id: &GameId| contacts.open.contains(id) || contacts.unsent.contains(id);
        sort_by_key(&mut unread, |id| !may_be_waiting(id));
        let mut page = Self { unread, duels: Vec::new(), sent: Vec::new(), extensions: 0 };
        page.read(GAMES_READ_AT_ONCE, session);
        page
    }

    fn read(&mut self, games: usize, session: &Session) {
        for id in self.unread.drain(..games.min(self.unread.len())) {
            let Ok(Some(saved)) = session.store.game(session.owner(), &id) else { continue };
            self.duels.extend(DuelListing::of(&saved));
            if let Game::Sent(link) = saved.game {
                self.sent.push(SentListing { id, sent: saved.played, link, answers: None });
            }
        }
    }

    fn remove_duels(&mut self, should_go: impl Fn(&DuelListing) -> bool, session: &mut Session) {
        self.read(self.unread.len(), session);
        for duel in self.duels.iter().filter(|duel| should_go(duel)) {
            session.store.delete_game(session.owner(), &duel.id);
        }
        self.duels.retain(|duel| !should_go(duel));
        session.feedback.tell(Notice::Removed);
    }
}

impl Page for FriendsPage {
    type Msg = Msg;
    type View = FriendsView;

    fn view(&self, session: &Session) -> FriendsView {
        FriendsView::of(self, &unsent::all(session))
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::RemoveRival(rival) => {
                self.remove_duels(|duel| duel.rival.id == rival, session);
                for rematch in self.sent.extract_if(.., |sent| sent.is_rematch_with(rival)) {
                    session.store.delete_game(session.owner(), &rematch.id);
                }
            }
            Msg::RemoveChallenge(id) => {
                self.remove_duels(
                    |duel| duel.role == Role::Host && GameId::challenge(duel.challenge) == id,
                    session,
                );
                session.store.delete_game(session.owner(), &id);
                self.sent.retain(|sent| sent.id != id);
            }
            Msg::ShowMore => self.extensions += 1,
            Msg::OpenLink(typed) => return pasting::paste(&typed, session),
        }
        Ok(Next::Stay)
    }

    fn sync(&mut self, session: &mut Session) -> Next {
        *self = Self { extensions: self.extensions, ..Self::open(session) };
        Next::Stay
    }

    fn delay(&self, _: &Session) -> Option<u32> {
        (!self.unread.is_empty()).then_some(0)
    }

    fn tick(&mut self, session: &mut Session) -> Next {
        self.read(GAMES_READ_AT_ONCE, session);
        Next::Stay
    }
}
