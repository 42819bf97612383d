//! The accuracy of the latest battles, computed in short steps and cached in the profile.

use crate::app::ladder;
use crate::app::session::Session;
use crate::battleship::coach::Review;
use crate::battleship::game::Controller;
use crate::battleship::rules::Seat;
use crate::storage::{Game, GameId, Profile, SavedGame};

/// How many battles are graded. The number is limited because each takes seconds the first time.
const BATTLES_GRADED: usize = 20;

pub(super) struct Grading {
    known: Vec<u8>,
    /// The battle to grade next comes last.
    waiting: Vec<UngradedBattle>,
}

struct UngradedBattle {
    id: GameId,
    review: Review,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Accuracies {
    /// Each accuracy is in per cent, and the oldest battle's comes first.
    pub(crate) known: Vec<u8>,
    /// This many later battles are still to be graded.
    pub(crate) waiting: usize,
}

impl Accuracies {
    /// Gives the mean of the known accuracies, to the nearest per cent, if there are any.
    pub(crate) fn average(&self) -> Option<usize> {
        let count = self.known.len();
        let sum: usize = self.known.iter().copied().map(usize::from).sum();
        (sum + count / 2).checked_div(count)
    }
}

impl Grading {
    /// `games` has the latest first.
    pub(super) fn new(games: &[SavedGame], profile: &Profile) -> Self {
        let waiting = games.iter().filter_map(battle_to_grade).take(BATTLES_GRADED).collect();
        let mut grading = Self { known: Vec::new(), waiting };
        grading.take_known(profile);
        grading
    }

    pub(super) fn accuracies(&self) -> Accuracies {
        Accuracies { known: self.known.clone(), waiting: self.waiting.len() }
    }

    pub(super) fn is_done(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(super) fn step(&mut self, session: &mut Session) {
        let Some(UngradedBattle { id, review }) = self.waiting.last_mut() else { return };
        review.step();
        if let Some(summary) = review.summary() {
            ladder::note_accuracy(id, summary.accuracy, session);
            self.take_known(session.profile());
        }
    }

    /// Takes the accuracies that the profile has, up to the first battle that needs a review.
    fn take_known(&mut self, profile: &Profile) {
        while let Some(battle) = self.waiting.last()
            && let Some(accuracy) = profile.accuracy(&battle.id)
        {
            self.known.push(accuracy);
            self.waiting.pop();
        }
    }
}

/// Only a finished battle in which the player has fired is graded.
fn battle_to_grade(saved: &SavedGame) -> Option<UngradedBattle> {
    let Game::Battle(game) = &saved.game else { return None };
    let has_player_fired = game.facts().controller(Seat::First) == Controller::Player
        && game.battle().shot_count(Seat::First) > 0;
    if !game.is_over() || !has_player_fired {
        return None;
    }
    let review = Review::new(game.battle().enemy_board(), game.facts().hider(Seat::First));
    Some(UngradedBattle { id: saved.id.clone(), review })
}

#[cfg(test)]
mod tests {
    use super::Accuracies;

    #[test]
    fn the_average_is_rounded_and_needs_a_battle() {
        let average = |known: &[u8]| Accuracies { known: known.to_vec(), waiting: 1 }.average();
        assert_eq!(average(&[]), None);
        assert_eq!(average(&[100, 100, 99]), Some(100));
        assert_eq!(average(&[100, 99, 99]), Some(99));
    }
}
