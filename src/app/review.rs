//! Reviews, which are worked out from the saved moves a slice at a time.

use super::{App, Route, Screen, Step};
use crate::battleship;
use crate::battleship::coach::{Review, Summary, Verdict, hiding_note};
use crate::battleship::odds::par::par;
use crate::battleship::rules::{Seat, TargetingBoard};
use crate::rps::coach::{Habits, RunningScore};
use crate::storage::{Game, GameId, Slot};

/// About a frame's worth.
const STEPS_PER_SLICE: usize = 2;

#[derive(Clone)]
pub(crate) struct ReviewScreen {
    pub(crate) game: battleship::game::BattleshipGame,
    pub(crate) seat: Seat,
    /// The one on the board, counting from 0.
    pub(crate) shot: usize,
    /// Those that are ready.
    pub(crate) verdicts: Vec<Verdict>,
    pub(crate) summary: Option<Summary>,
    /// On the fleet that this seat hid.
    pub(crate) hiding_note: Option<String>,
    /// Of a hunt that is scored.
    pub(crate) par: Option<usize>,
}

impl ReviewScreen {
    /// Of all this seat's shots.
    pub(crate) fn targeting(&self) -> &TargetingBoard {
        self.game.battle.facing(self.seat).targeting()
    }
}

impl App {
    /// Only a finished game has a review, which would otherwise give its secrets away.
    pub(super) fn review_screen(&mut self, game: Game, seat: Seat, shot: usize) -> Option<Screen> {
        match game {
            _ if !game.is_over() => None,
            Game::Rps(game) => {
                Some(Screen::Habits(Habits::of(game.rounds()), RunningScore::of(game.rounds())))
            }
            Game::Battle(game) => {
                let battle = &game.battle;
                self.review = Some(Review::new(battle.target_of(seat)?, game.hider(seat)));
                Some(Screen::Review(Box::new(ReviewScreen {
                    seat,
                    shot: shot.min(battle.shots_by(seat).saturating_sub(1)),
                    verdicts: Vec::new(),
                    summary: None,
                    hiding_note: None,
                    par: game.is_scored().then(|| par(battle.quarry().fleet())),
                    game: *game,
                })))
            }
            Game::Placing(_) => None,
        }
    }

    /// The review, once this slice has finished it.
    pub(super) fn work_on_review(&mut self) -> Option<Review> {
        let review = self.review.as_mut()?;
        (0..STEPS_PER_SLICE).for_each(|_| review.step());
        self.review.take_if(|review| review.is_done())
    }

    pub(super) fn continue_review(&mut self) {
        let finished = self.work_on_review();
        let Screen::Review(screen) = &mut self.state.screen else { return };
        let Some(review) = finished.as_ref().or(self.review.as_ref()) else { return };
        screen.verdicts = review.verdicts().to_vec();
        screen.summary = review.summary();
        // Last, since it plays the fleet out eight times and the first verdict should not wait.
        let other = screen.seat.other();
        if review.is_done() && screen.game.hider(other).is_none() {
            let own = screen.game.battle.target_of(other);
            screen.hiding_note = own.map(|waters| hiding_note(waters.fleet()));
        }
        if let (Route::Review(id, Seat::First, _), Some(summary)) =
            (&self.state.route, &screen.summary)
        {
            let (id, accuracy) = (id.clone(), summary.accuracy);
            self.change_profile(|profile| profile.note_accuracy(id, accuracy));
        }
    }

    pub(super) fn show_shot(&mut self, seat: Seat, shot: usize) {
        let Screen::Review(screen) = &mut self.state.screen else { return };
        screen.shot = shot.min(screen.game.battle.shots_by(seat).saturating_sub(1));
        let is_other_side = seat != screen.seat;
        if let Route::Review(id, ..) = &self.state.route {
            self.state.route = Route::Review(id.clone(), seat, screen.shot);
            self.device.show_address(&self.state.route, Step::Replace);
        }
        if is_other_side {
            self.load();
        }
    }

    pub(super) fn step_shots(&mut self, steps: isize) {
        if let Screen::Review(screen) = &self.state.screen {
            self.show_shot(screen.seat, screen.shot.saturating_add_signed(steps));
        }
    }

    /// There is one practice game at a time, since none is in the history.
    pub(super) fn retry(&mut self, shot: usize) {
        let Screen::Review(screen) = &self.state.screen else { return };
        let Some(practice) = screen.game.practice(screen.seat, shot) else { return };
        self.let_anyone_play();
        if let Some(id) = self.state.profile.current(Slot::Practice)
            && self.store.game(self.owner(), id).is_ok()
        {
            self.store.delete_game(self.owner(), id);
        }
        let id = GameId::fresh(&mut self.rng);
        let route = self.add_game(id, Game::Battle(practice.into()));
        self.go(route, Step::Push);
    }
}
