//! What the friends page shows of the duels that it has read.

use std::collections::BTreeMap;

use super::FriendsPage;
use crate::app::duels::{DuelListing, DuelStatus, UnsentLink};
use crate::calendar::Timestamp;
use crate::notation::Link;
use crate::ordering::sort_by_key;
use crate::people::{Person, PersonId, Role};
use crate::storage::{GameId, WinRecord};

/// This is room for a class.
const RIVALS_SHOWN: usize = 30;
const CHALLENGES_SHOWN: usize = 5;
/// "Show more" adds this many rows to each list.
const ROWS_ADDED: usize = 30;

/// No rival is in both lists.
#[derive(PartialEq)]
pub(crate) struct FriendsView {
    /// These rivals wait for a move or a link.
    pub(crate) waiting: Vec<RivalListing>,
    pub(crate) rivals: Vec<RivalListing>,
    pub(crate) sent: Vec<SentListing>,
    pub(crate) has_more: bool,
    /// Older games are still being read, so the counts are not known yet.
    pub(crate) is_counting: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) struct RivalListing {
    pub(crate) person: Person,
    /// This duel is waiting for the player, or else it is the latest.
    pub(crate) duel: DuelListing,
    /// This game has a link that the player has yet to send them.
    pub(crate) unsent: Option<GameId>,
    pub(crate) duels: usize,
    pub(crate) record: WinRecord,
}

#[derive(Clone, PartialEq)]
pub(crate) struct SentListing {
    pub(crate) id: GameId,
    pub(crate) sent: Timestamp,
    pub(crate) link: Link,
    /// This is `None` until the answers have been counted.
    pub(crate) answers: Option<usize>,
}

impl FriendsView {
    pub(super) fn of(page: &FriendsPage, unsent: &[UnsentLink]) -> Self {
        let is_counting = !page.unread.is_empty();
        let mut rivals = rivals_in(&page.duels, unsent);
        sort_by_key(&mut rivals, |rival| !rival.is_waiting());
        let rivals_shown = RIVALS_SHOWN + ROWS_ADDED * page.extensions;
        let challenges_shown = CHALLENGES_SHOWN + ROWS_ADDED * page.extensions;
        let has_more = rivals.len() > rivals_shown || page.sent.len() > challenges_shown;
        let (waiting, rivals) =
            rivals.into_iter().take(rivals_shown).partition(RivalListing::is_waiting);

        let with_answers = |sent: &SentListing| {
            let challenge = sent.link.challenge().map(|challenge| challenge.id);
            let is_answer =
                |duel: &&DuelListing| duel.role == Role::Host && Some(duel.challenge) == challenge;
            let answers = (!is_counting).then(|| page.duels.iter().filter(is_answer).count());
            SentListing { answers, ..sent.clone() }
        };
        let sent = page.sent.iter().take(challenges_shown).map(with_answers).collect();
        Self { waiting, rivals, sent, has_more, is_counting }
    }
}

impl SentListing {
    pub(super) fn is_rematch_with(&self, rival: PersonId) -> bool {
        let Link::Duel(duel, _) = &self.link else { return false };
        duel.pairing().rival(duel.sender()).id == rival
    }
}

impl RivalListing {
    fn new(duel: &DuelListing, unsent: &[UnsentLink]) -> Self {
        Self {
            person: duel.rival.clone(),
            duel: duel.clone(),
            unsent: unsent
                .iter()
                .find(|link| link.rival.id == duel.rival.id)
                .map(|link| link.id.clone()),
            duels: 0,
            record: WinRecord::default(),
        }
    }

    fn is_waiting(&self) -> bool {
        self.unsent.is_some() || self.duel.status == DuelStatus::YourMove
    }
}

fn rivals_in(duels: &[DuelListing], unsent: &[UnsentLink]) -> Vec<RivalListing> {
    let mut rivals: Vec<RivalListing> = Vec::new();
    let mut places = BTreeMap::new();
    for duel in duels {
        let place = *places.entry(duel.rival.id).or_insert_with(|| {
            rivals.push(RivalListing::new(duel, unsent));
            rivals.len() - 1
        });
        let rival = &mut rivals[place];
        if duel.status == DuelStatus::YourMove && rival.duel.status != DuelStatus::YourMove {
            rival.duel = duel.clone();
        }
        if rival.person.name.is_none() {
            rival.person = duel.rival.clone();
        }
        rival.duels += 1;
        if let DuelStatus::Decided(outcome) = duel.status {
            rival.record.count(outcome);
        }
    }
    rivals
}
