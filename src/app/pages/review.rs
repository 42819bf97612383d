//! The review of a finished battle, worked out from its moves a slice at a time.

use crate::app::page::{Next, Page, Update};
use crate::app::{HistoryStep, Route, Session, starting};
use crate::battleship::coach::{Hiding, HuntScore, Review, Summary, Verdict, judge_hiding};
use crate::battleship::game::{BattleshipGame, Setup};
use crate::battleship::rules::{Seat, Shot, TargetingBoard, VisibleBoard};
use crate::storage::GameId;

pub(crate) struct ReviewPage {
    /// A friend's result comes in a link, and has none.
    id: Option<GameId>,
    game: BattleshipGame,
    seat: Seat,
    /// The one on the board, counting from 0.
    shot: usize,
    review: Review,
    /// Of the fleet that this seat hid.
    hiding: Option<Hiding>,
    score: Option<HuntScore>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    ShowSeat(Seat),
    ShowShot(usize),
    /// From the shot that the page has reached, which can be ahead of the one drawn.
    Step(isize),
    Retry(usize),
}

#[derive(PartialEq)]
pub(crate) struct ReviewView {
    pub(crate) id: Option<GameId>,
    pub(crate) setup: Setup,
    pub(crate) has_hints: bool,
    pub(crate) score: Option<HuntScore>,
    pub(crate) seat: Seat,
    pub(crate) shots: Vec<Shot>,
    pub(crate) shot: usize,
    /// What was known before that shot.
    pub(crate) board: VisibleBoard,
    /// Those that are ready.
    pub(crate) verdicts: Vec<Verdict>,
    pub(crate) summary: Option<Summary>,
    pub(crate) hiding: Option<Hiding>,
}

impl ReviewPage {
    /// `None` for a seat that fires no shots in this setup.
    pub(in crate::app) fn open(
        id: Option<GameId>,
        game: BattleshipGame,
        seat: Seat,
        shot: usize,
    ) -> Option<Self> {
        let review = Review::new(game.battle().target_of(seat)?, game.setup().hider(seat));
        let (shot, score) = (clamp(shot, &game, seat), HuntScore::of(&game));
        Some(Self { id, game, seat, shot, review, hiding: None, score })
    }

    fn targeting(&self) -> &TargetingBoard {
        self.game.battle().facing(self.seat).targeting()
    }

    fn show(&mut self, shot: usize) -> Next {
        self.shot = clamp(shot, &self.game, self.seat);
        let route = self.id.clone().map(|id| Route::Review(id, self.seat, self.shot));
        route.map_or(Next::Stay, Next::ShowAddress)
    }

    /// Last, since it plays the fleet out eight times and the first verdict should not wait.
    fn finish(&mut self, session: &mut Session) {
        let other = self.seat.other();
        if self.game.setup().hider(other).is_none() {
            self.hiding = self.game.battle().target_of(other).map(|own| judge_hiding(own.fleet()));
        }
        if let (Some(id), Seat::First, Some(summary)) = (&self.id, self.seat, self.review.summary())
        {
            session.change_profile(|profile| profile.note_accuracy(id.clone(), summary.accuracy));
        }
    }
}

impl Page for ReviewPage {
    type Msg = Msg;
    type View = ReviewView;

    fn view(&self, _: &Session) -> ReviewView {
        let mut board = VisibleBoard::enemy(&self.targeting().after(self.shot));
        board.latest = None;
        ReviewView {
            id: self.id.clone(),
            setup: self.game.setup().clone(),
            has_hints: self.game.hints() > 0,
            score: self.score,
            seat: self.seat,
            shots: self.targeting().shots().to_vec(),
            shot: self.shot,
            board,
            verdicts: self.review.verdicts().to_vec(),
            summary: self.review.summary(),
            hiding: self.hiding,
        }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        Ok(match msg {
            Msg::ShowSeat(seat) => {
                if let Some(page) = Self::open(self.id.clone(), self.game.clone(), seat, 0) {
                    *self = page;
                }
                self.show(0)
            }
            Msg::ShowShot(shot) => self.show(shot),
            Msg::Step(steps) => self.show(self.shot.saturating_add_signed(steps)),
            Msg::Retry(shot) => self.game.practice(self.seat, shot).map_or(Next::Stay, |game| {
                Next::Go(starting::practice(game, session), HistoryStep::Push)
            }),
        })
    }

    fn delay(&self, _: &Session) -> Option<u32> {
        (!self.review.is_done()).then_some(0)
    }

    fn tick(&mut self, session: &mut Session) -> Next {
        if !self.review.is_done() {
            self.review.step();
            if self.review.is_done() {
                self.finish(session);
            }
        }
        Next::Stay
    }

    /// A finished game does not change, and the work so far is worth keeping.
    fn sync(&mut self, _: &mut Session) -> Next {
        Next::Stay
    }
}

fn clamp(shot: usize, game: &BattleshipGame, seat: Seat) -> usize {
    shot.min(game.battle().shots_by(seat).saturating_sub(1))
}
