//! The accuracy of the latest battles, worked out a slice at a time and kept in the profile.

use crate::app::ladder;
use crate::app::session::Session;
use crate::battleship::coach::Review;
use crate::battleship::game::Controller;
use crate::battleship::rules::Seat;
use crate::storage::{Game, GameId, Profile, SavedGame};

/// Each takes seconds to grade, the first time.
const BATTLES_GRADED: usize = 20;

pub(super) struct Grading {
    known: Vec<u8>,
    /// The next one last.
    waiting: Vec<(GameId, Review)>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Accuracies {
    /// In per cent, the oldest first.
    pub(crate) known: Vec<u8>,
    /// How many battles follow those.
    pub(crate) waiting: usize,
}

impl Grading {
    /// `games` has the latest first.
    pub(super) fn new(games: &[SavedGame], profile: &Profile) -> Self {
        let waiting = games.iter().filter_map(review).take(BATTLES_GRADED).collect();
        let mut grading = Self { known: Vec::new(), waiting };
        grading.take_known(profile);
        grading
    }

    pub(super) fn accuracies(&self) -> Accuracies {
        Accuracies { known: self.known.clone(), waiting: self.waiting.len() }
    }

    pub(super) fn step(&mut self, session: &mut Session) {
        let Some((id, review)) = self.waiting.last_mut() else { return };
        review.step();
        if let Some(summary) = review.summary() {
            ladder::note_accuracy(id, summary.accuracy, session);
            self.take_known(session.profile());
        }
    }

    /// Up to the first battle that needs a review.
    fn take_known(&mut self, profile: &Profile) {
        while let Some(accuracy) = self.waiting.last().and_then(|(id, _)| profile.accuracy(id)) {
            self.known.push(accuracy);
            self.waiting.pop();
        }
    }
}

/// Of the player's own shots, if the game has any to grade.
fn review(saved: &SavedGame) -> Option<(GameId, Review)> {
    let Game::Battle(game) = &saved.game else { return None };
    let (battle, setup) = (game.battle(), game.setup());
    (game.is_over()
        && setup.controller(Seat::First) == Controller::Player
        && battle.shots_by(Seat::First) > 0)
        .then(|| (saved.id.clone(), Review::new(battle.enemy_board(), setup.hider(Seat::First))))
}
