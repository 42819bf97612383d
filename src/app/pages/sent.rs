//! A challenge of the player's: its link, and how everyone who answered it did.

use crate::app::duels::{self, Entry};
use crate::app::page::ReadOnly;
use crate::calendar::Moment;
use crate::notation::Link;
use crate::storage::GameId;

#[derive(Clone, PartialEq)]
pub(crate) struct SentPage {
    pub(crate) id: GameId,
    pub(crate) sent: Moment,
    pub(crate) link: Link,
    /// Each with its place, the best first.
    pub(crate) answers: Vec<(Option<usize>, Entry)>,
}

impl SentPage {
    pub(in crate::app) fn open(id: GameId, sent: Moment, link: Link, entries: &[Entry]) -> Self {
        let answers = link.challenge().map(|challenge| duels::ranked(challenge.id, entries));
        Self { id, sent, link, answers: answers.unwrap_or_default() }
    }
}

impl ReadOnly for SentPage {}
