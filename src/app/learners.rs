//! The opponents that learn from a player's games, and making them forget.

use super::{Notice, Session};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Learner {
    MindReader,
    Admiral,
}

impl Learner {
    pub(super) fn forget(self, session: &mut Session) {
        session.change_profile(|profile| match self {
            Self::MindReader => profile.memory.rounds.clear(),
            Self::Admiral => profile.memory.fleets.clear(),
        });
        session.feedback.tell(Notice::Forgotten(self));
    }
}

/// How much the learners know of the player.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Remembered {
    pub(crate) games: usize,
    pub(crate) fleets: usize,
}

impl Remembered {
    pub(super) fn of(session: &Session) -> Self {
        let memory = &session.profile().memory;
        Self { games: memory.rounds.len(), fleets: memory.fleets.values().map(Vec::len).sum() }
    }
}
