//! The opponents that learn from a player's games, and making them forget.

use crate::app::feedback::Notice;
use crate::app::session::Session;
use crate::storage::Learner;

pub(super) fn make_forget(learner: Learner, session: &mut Session) {
    let now = session.device.now();
    session.change_profile(|profile| profile.make_forget(learner, now));
    session.feedback.tell(Notice::Forgotten(learner));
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
        Self {
            games: memory.known_to(Learner::MindReader),
            fleets: memory.known_to(Learner::Admiral),
        }
    }
}
