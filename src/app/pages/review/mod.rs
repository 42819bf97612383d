//! The review of a finished battle, worked out from its moves a slice at a time.

mod view;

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
use crate::battleship::coach::{CostlyShot, GameReview, HuntScore, Review};
use crate::battleship::game::{BattleshipGame, Controller};
use crate::battleship::rules::{Cell, Seat};
use crate::storage::GameId;

pub(crate) struct ReviewPage {
    /// A friend's result comes in a link, and has none.
    id: Option<GameId>,
    game: BattleshipGame,
    /// Whose shots are listed.
    seat: Seat,
    /// The one on the board, counting from 0.
    shot: usize,
    /// The address named a shot, so the page opens there and not on the lesson.
    opens_on_shot: bool,
    review: GameReview,
    score: Option<HuntScore>,
    trial: Option<Trial>,
    /// The place of a trial that the address names. It opens once the shots have been judged.
    awaited_trial: Option<usize>,
    /// The battle has a puzzle that the player has not had yet.
    has_puzzle: bool,
    practice: Option<PracticeOrigin>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    ShowSeat(Seat),
    ShowShot(usize),
    /// From the shot that the page has reached, which can be ahead of the one drawn.
    Step(isize),
    Retry(usize),
    /// These two take a place among the moments.
    ShowCostlyShot(usize),
    OpenTrial(usize),
    Try(Target),
    ShowAnswer,
    CloseTrial,
    Rematch,
}

impl ReviewPage {
    /// `None` for a seat that fires no shots in this setup.
    pub(in crate::app) fn open(
        id: Option<GameId>,
        game: BattleshipGame,
        seat: Seat,
        shot: usize,
    ) -> Option<Self> {
        game.battle().target_of(seat)?;
        // The review's own address stands for the very first shot.
        let opens_on_shot = (seat, shot) != (Seat::First, 0);
        let (shot, score) = (clamp(shot, &game, seat), HuntScore::of(&game));
        let review = GameReview::new(&game, seat);
        Some(Self {
            id,
            game,
            seat,
            shot,
            opens_on_shot,
            review,
            score,
            trial: None,
            awaited_trial: None,
            has_puzzle: false,
            practice: None,
        })
    }

    pub(in crate::app) fn with(self, handover: &Handover) -> Self {
        Self { practice: handover.practice.clone(), ..self }
    }

    /// Whose lesson it is. Two people who share the device each have their own.
    fn pupil(&self) -> Seat {
        if self.game.setup().is_shared() { self.seat } else { Seat::First }
    }

    fn costly_shots(&self) -> Vec<CostlyShot> {
        self.review.shots_of(self.pupil()).map(Review::costly_shots).unwrap_or_default()
    }

    fn route(&self) -> Option<Route> {
        let id = self.id.clone()?;
        Some(match &self.trial {
            Some(trial) => Route::Trial(id, self.pupil(), trial.place),
            None => Route::Review(id, self.seat, self.shot),
        })
    }

    fn show(&mut self, seat: Seat, shot: usize) -> Next {
        if self.game.battle().target_of(seat).is_some() {
            (self.seat, self.shot) = (seat, clamp(shot, &self.game, seat));
        }
        self.show_address(HistoryStep::Replace)
    }

    fn show_address(&self, step: HistoryStep) -> Next {
        self.route().map_or(Next::Stay, |route| Next::ShowAddress(route, step))
    }

    /// Back leads from any trial to the review.
    fn open_trial(&mut self, place: usize) -> Next {
        let step = if self.trial.is_some() { HistoryStep::Replace } else { HistoryStep::Push };
        self.trial = Trial::of(self.costly_shots(), place);
        self.show_address(step)
    }

    fn close_trial(&mut self) {
        self.trial = None;
        self.awaited_trial = None;
        self.opens_on_shot = false;
    }

    fn open_awaited_trial(&mut self) {
        if self.review.is_done()
            && let Some(place) = self.awaited_trial.take()
        {
            self.trial = Trial::of(self.costly_shots(), place);
        }
    }

    fn attempt(&mut self, aim: Cell) -> Result<(), Refusal> {
        if let Some(trial) = &mut self.trial {
            let attempt = trial.moment.attempt(aim).map_err(Field::Position.blame(Cause::Shot))?;
            trial.attempt = Some(attempt);
        }
        Ok(())
    }

    fn practise(&mut self, shot: usize, session: &mut Session) -> Next {
        let Some(game) = self.game.practice(self.seat, shot) else { return Next::Stay };
        let practice = starting::practice(game, session);
        self.practice =
            self.route().map(|review| PracticeOrigin { practice: practice.clone(), review });
        Next::Go(Route::Game(practice), HistoryStep::Push)
    }

    fn can_rematch(&self) -> bool {
        self.id.is_some() && self.game.setup().can_be_replayed()
    }

    fn accuracy(&self) -> Option<u8> {
        let is_own = self.game.setup().controller(Seat::First) == Controller::Player;
        Some(self.review.shots_of(Seat::First).filter(|_| is_own)?.summary()?.accuracy)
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
            Msg::ShowShot(shot) => return Ok(self.show(self.seat, shot)),
            Msg::Step(by) => return Ok(self.show(self.seat, self.shot.saturating_add_signed(by))),
            Msg::ShowCostlyShot(place) => {
                let shot = self.costly_shots().get(place).map_or(0, |moment| moment.shot);
                return Ok(self.show(self.pupil(), shot));
            }
            Msg::Retry(shot) => return Ok(self.practise(shot, session)),
            Msg::OpenTrial(place) => return Ok(self.open_trial(place)),
            Msg::Try(target) => self.attempt(target.cell(self.game.rules())?)?,
            Msg::ShowAnswer => {
                if let Some(trial) = &mut self.trial {
                    trial.attempt = Some(trial.moment.give_up());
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
        let was_known = self.accuracy().is_some();
        self.review.step();
        if let (false, Some(id), Some(accuracy)) = (was_known, &self.id, self.accuracy()) {
            ladder::note_accuracy(id, accuracy, session);
            self.has_puzzle = puzzle_supply::waiting_in(id, &self.game, session).is_some();
        }
        self.open_awaited_trial();
        Next::Stay
    }

    /// Going between the review and a trial keeps the judged shots, which took seconds to work out.
    fn turn_to(&mut self, route: &Route) -> bool {
        match *route {
            _ if route.game() != self.id.as_ref() => false,
            Route::Trial(_, seat, place) => {
                if self.game.setup().is_shared() {
                    self.show(seat, self.shot);
                }
                self.awaited_trial = Some(place);
                self.open_awaited_trial();
                true
            }
            Route::Review(_, seat, shot) if self.trial.is_some() => {
                self.close_trial();
                self.show(seat, shot);
                true
            }
            _ => false,
        }
    }

    fn handover(&self) -> Handover {
        Handover { practice: self.practice.clone(), ..Handover::default() }
    }

    /// A finished game does not change, and the work so far is worth keeping.
    fn sync(&mut self, _: &mut Session) -> Next {
        Next::Stay
    }
}

fn clamp(shot: usize, game: &BattleshipGame, seat: Seat) -> usize {
    shot.min(game.battle().shots_by(seat).saturating_sub(1))
}
