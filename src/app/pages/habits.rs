//! The review of a game of Rock Paper Scissors.

use std::convert::Infallible;

use crate::app::Session;
use crate::app::page::{Page, Update};
use crate::rps::coach::{Habits, RunningScore};
use crate::rps::game::RpsGame;
use crate::rps::opponents::RpsOpponent;
use crate::storage::GameId;

#[derive(Clone, PartialEq)]
pub(crate) struct HabitsPage {
    pub(crate) id: GameId,
    pub(crate) habits: Habits,
    pub(crate) running_score: RunningScore,
}

impl HabitsPage {
    pub(in crate::app) fn open(id: GameId, game: &RpsGame, session: &Session) -> Self {
        let recent = &session.profile().memory.rounds;
        let against_mind_reader = game.opponent() == RpsOpponent::MindReader;
        Self {
            id,
            habits: Habits::of(game.rounds(), recent, against_mind_reader),
            running_score: RunningScore::of(game.rounds()),
        }
    }
}

impl Page for HabitsPage {
    type Msg = Infallible;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, msg: Infallible, _: &mut Session) -> Update {
        match msg {}
    }
}
