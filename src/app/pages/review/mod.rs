//! The review of a finished battle, worked out from its moves a slice at a time.
//!
//! The *pupil* is the side that the lesson is about. A *trial* is the screen on which the player
//! looks for a better shot in the position of one of their costly shots.

mod view;

use std::rc::Rc;

use self::view::Overview;
pub(crate) use self::view::{Pupil, Replay, ReviewView, Trial};
use crate::app::device::HistoryStep;
use crate::app::feedback::{Cause, Field, Refusal};
use crate::app::ladder;
use crate::app::page::{Handover, Next, Page, PracticeOrigin, Update};
use crate::app::puzzle_supply;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::starting;
use crate::app::target::Target;
use crate::battleship::coach::{CostlyShot, GameReview, HuntScore};
use crate::battleship::game::{BattleshipGame, Controller};
use crate::battleship::rules::{Cell, Seat};
use crate::goals::Goal;
use crate::storage::GameId;

pub(crate) struct ReviewPage {
    /// A friend's result comes in a link, and has no id.
    id: Option<GameId>,
    game: BattleshipGame,
    review: GameReview,
    score: Option<HuntScore>,
    overview: Option<Overview>,
    replay: Rc<Replay>,
    /// The address named a shot, so the page opens there and not on the lesson.
    opens_on_shot: bool,
    trial: Option<Trial>,
    /// The address named the trial with this index, which opens once the shots have been judged.
    awaited_trial: Option<usize>,
    /// The battle has a puzzle that the player has not had yet.
    has_puzzle: bool,
    /// The goals that this review has just earned, by finding the player's accuracy.
    goals_earned: Vec<Goal>,
    practice: Option<PracticeOrigin>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    ShowSeat(Seat),
    ShowShot(usize),
    /// Moves this many shots forward or back. It is relative, so quick presses add up even before
    /// the UI has rendered again.
    Step(isize),
    /// The player practises from just before this shot.
    Retry(usize),
    /// The number is an index into `Overview::costly_shots`.
    ShowCostlyShot(usize),
    /// The number is an index into `Overview::costly_shots`.
    OpenTrial(usize),
    Try(Target),
    ShowAnswer,
    CloseTrial,
    Rematch,
}

impl ReviewPage {
    /// Gives `None` for a seat that fires no shots in this setup.
    pub(in crate::app) fn open(
        id: Option<GameId>,
        game: BattleshipGame,
        seat: Seat,
        shot: usize,
    ) -> Option<Self> {
        game.battle().target_of(seat)?;
        let review = GameReview::new(&game, seat);
        let mut page = Self {
            id,
            score: HuntScore::of(&game),
            overview: None,
            replay: Rc::new(Replay::of(&game, &review, seat, shot)),
            // The review's own address stands for the very first shot.
            opens_on_shot: seat != Seat::First || shot != 0,
            trial: None,
            awaited_trial: None,
            has_puzzle: false,
            goals_earned: Vec::new(),
            practice: None,
            game,
            review,
        };
        page.refresh_overview();
        Some(page)
    }

    pub(in crate::app) fn with(self, handover: &Handover) -> Self {
        Self { practice: handover.practice.clone(), ..self }
    }

    /// Returns the seat that the lesson is about. In pass and play, each seat has its own lesson.
    fn pupil(&self) -> Seat {
        if self.game.facts().is_shared() { self.replay.seat } else { Seat::First }
    }

    fn refresh_overview(&mut self) {
        self.overview = Overview::of(&self.review, self.pupil());
    }

    fn costly_shots(&self) -> &[CostlyShot] {
        match &self.overview {
            Some(overview) => &overview.costly_shots,
            None => &[],
        }
    }

    fn route(&self) -> Option<Route> {
        let id = self.id.clone()?;
        Some(match &self.trial {
            Some(trial) => Route::Trial(id, self.pupil(), trial.index),
            None => Route::Review(id, self.replay.seat, self.replay.shot),
        })
    }

    fn put_on_board(&mut self, seat: Seat, shot: usize) {
        if self.game.battle().target_of(seat).is_none() {
            return;
        }
        let earlier_pupil = self.pupil();
        self.replay = Rc::new(Replay::of(&self.game, &self.review, seat, shot));
        if self.pupil() != earlier_pupil {
            self.refresh_overview();
        }
    }

    fn show(&mut self, seat: Seat, shot: usize) -> Next {
        self.put_on_board(seat, shot);
        self.show_address(HistoryStep::Replace)
    }

    fn show_address(&self, step: HistoryStep) -> Next {
        self.route().map_or(Next::Stay, |route| Next::ShowAddress(route, step))
    }

    /// Only the first trial adds to the browser's history, so Back leads from any of them to the
    /// review.
    fn open_trial(&mut self, index: usize) -> Next {
        let step = if self.trial.is_some() { HistoryStep::Replace } else { HistoryStep::Push };
        self.trial = Trial::of(self.costly_shots(), index);
        self.show_address(step)
    }

    fn close_trial(&mut self) {
        self.trial = None;
        self.awaited_trial = None;
        self.opens_on_shot = false;
    }

    fn open_awaited_trial(&mut self) {
        if self.review.is_done()
            && let Some(index) = self.awaited_trial.take()
        {
            self.trial = Trial::of(self.costly_shots(), index);
        }
    }

    fn attempt(&mut self, aim: Cell) -> Result<(), Refusal> {
        if let Some(trial) = &mut self.trial {
            let attempt =
                trial.costly_shot.attempt(aim).map_err(Field::Position.blame(Cause::Shot))?;
            trial.attempt = Some(attempt);
        }
        Ok(())
    }

    fn practise(&mut self, shot: usize, session: &mut Session) -> Next {
        let Some(game) = self.game.practice(self.replay.seat, shot) else { return Next::Stay };
        let practice = starting::practice(game, session);
        self.practice =
            self.route().map(|review| PracticeOrigin { practice: practice.clone(), review });
        Next::Go(Route::Game(practice), HistoryStep::Push)
    }

    /// Gives `None` until the player's shots have been judged, and if the shots are not theirs.
    fn players_accuracy(&self) -> Option<u8> {
        if self.game.facts().controller(Seat::First) != Controller::Player {
            return None;
        }
        Some(self.review.shots_of(Seat::First)?.summary()?.accuracy)
    }
}

impl Page for ReviewPage {
    type Msg = Msg;
    type View = ReviewView;

    fn view(&self, _: &Session) -> ReviewView {
        ReviewView::of(self)
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::ShowSeat(seat) => return Ok(self.show(seat, 0)),
            Msg::ShowShot(shot) => return Ok(self.show(self.replay.seat, shot)),
            Msg::Step(steps) => {
                let shot = self.replay.shot.saturating_add_signed(steps);
                return Ok(self.show(self.replay.seat, shot));
            }
            Msg::ShowCostlyShot(index) => {
                let shot = self.costly_shots().get(index).map_or(0, |costly| costly.shot_index);
                return Ok(self.show(self.pupil(), shot));
            }
            Msg::Retry(shot) => return Ok(self.practise(shot, session)),
            Msg::OpenTrial(index) => return Ok(self.open_trial(index)),
            Msg::Try(target) => self.attempt(target.cell(self.game.rules())?)?,
            Msg::ShowAnswer => {
                if let Some(trial) = &mut self.trial {
                    trial.attempt = Some(trial.costly_shot.give_up());
                }
            }
            Msg::CloseTrial => {
                self.close_trial();
                return Ok(self.show_address(HistoryStep::Push));
            }
            Msg::Rematch => return Ok(starting::rematch(&self.game, session)),
        }
        Ok(Next::Stay)
    }

    fn delay(&self, _: &Session) -> Option<u32> {
        (!self.review.is_done()).then_some(0)
    }

    fn tick(&mut self, session: &mut Session) -> Next {
        let was_accuracy_known = self.players_accuracy().is_some();
        self.review.step();
        // Rebuild the replay at the same shot, so that it includes the new verdicts.
        self.put_on_board(self.replay.seat, self.replay.shot);
        self.refresh_overview();
        if !was_accuracy_known
            && self.game.facts().is_in_history
            && let Some(id) = &self.id
            && let Some(accuracy) = self.players_accuracy()
        {
            self.goals_earned = ladder::note_accuracy(id, accuracy, session);
            self.has_puzzle = puzzle_supply::waiting_in(id, &self.game, session).is_some();
        }
        self.open_awaited_trial();
        Next::Stay
    }

    /// Going between the review and a trial keeps the judged shots, which took seconds to work out.
    fn turn_to(&mut self, route: &Route) -> bool {
        if route.game() != self.id.as_ref() {
            return false;
        }
        match *route {
            Route::Trial(_, seat, index) => {
                if self.game.facts().is_shared() {
                    self.put_on_board(seat, self.replay.shot);
                }
                self.awaited_trial = Some(index);
                self.open_awaited_trial();
                true
            }
            Route::Review(_, seat, shot) if self.trial.is_some() => {
                self.close_trial();
                self.put_on_board(seat, shot);
                true
            }
            _ => false,
        }
    }

    fn handover(&self) -> Handover {
        Handover { practice: self.practice.clone(), ..Handover::default() }
    }

    /// The page has its own copy of a finished game, and the work so far is worth keeping.
    fn sync(&mut self, _: &mut Session) -> Next {
        Next::Stay
    }
}
