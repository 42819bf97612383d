//! Choosing an opponent and the rules. Each choice is remembered as it is made.

use crate::accounts::UserName;
use crate::app::choices::Pick;
use crate::app::device::HistoryStep;
use crate::app::feedback::{Cause, Field, Refusal};
use crate::app::learners::{self, Remembered};
use crate::app::page::{Next, Page, Redirect, Update};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::starting;
use crate::battleship::game::{Placing, Setup, SetupKind, Table};
use crate::storage::{Choices, GameKind, Learner};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NewGamePage {
    Rps,
    Battleship,
    PassAndPlay,
}

#[derive(Clone)]
pub(crate) enum Msg {
    Choose(Pick),
    Forget(Learner),
    Start,
    /// Starts pass and play. The array has the names as typed, the first seat's first.
    StartAs([String; 2]),
}

#[derive(PartialEq)]
pub(crate) struct NewGameView {
    pub(crate) game: NewGamePage,
    pub(crate) choices: Choices,
    pub(crate) remembered: Remembered,
}

impl NewGamePage {
    pub(in crate::app) fn unless_resumed(self, session: &Session) -> Result<Self, Redirect> {
        let kind = match self {
            Self::Rps => GameKind::Rps,
            Self::Battleship => GameKind::Battleship(SetupKind::Computer),
            Self::PassAndPlay => GameKind::Battleship(SetupKind::PassAndPlay),
        };
        match session.unfinished(kind) {
            Some(saved) => Err(Redirect(Route::Game(saved.id))),
            None => Ok(self),
        }
    }

    fn start(self, names: [Option<UserName>; 2], session: &mut Session) -> Next {
        let chosen = session.profile().choices;
        let placing = |setup| Placing::new(setup, chosen.rules).into();
        let game = match self {
            Self::Rps => starting::rps(chosen.rps_opponent, chosen.match_length, session),
            Self::Battleship => placing(Setup::Computer(chosen.battleship_opponent)),
            Self::PassAndPlay => placing(Setup::PassAndPlay(Table { names, wins: [0, 0] })),
        };
        starting::begin(game, HistoryStep::Replace, session)
    }
}

impl Page for NewGamePage {
    type Msg = Msg;
    type View = NewGameView;

    fn view(&self, session: &Session) -> NewGameView {
        NewGameView {
            game: *self,
            choices: session.profile().choices,
            remembered: Remembered::of(session),
        }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::Choose(pick) => session.change_profile(|profile| pick.apply(&mut profile.choices)),
            Msg::Forget(learner) => learners::make_forget(learner, session),
            Msg::Start => return Ok(self.start([None, None], session)),
            Msg::StartAs(typed) => return Ok(self.start(read_names(&typed)?, session)),
        }
        Ok(Next::Stay)
    }
}

fn read_names([first, second]: &[String; 2]) -> Result<[Option<UserName>; 2], Refusal> {
    let first = UserName::parse_if_given(first).map_err(Field::Name.blame(Cause::ShownName))?;
    let second =
        UserName::parse_if_given(second).map_err(Field::SecondName.blame(Cause::ShownName))?;
    match (&first, &second) {
        (Some(first), Some(second)) if first.looks_like(second) => {
            Err(Field::SecondName.refuse(Cause::SameNames))
        }
        _ => Ok([first, second]),
    }
}
