//! Choosing an opponent and the rules. Each choice is remembered as it is made.

use crate::accounts::UserName;
use crate::app::learners::{self, Remembered};
use crate::app::page::{Next, Page, Update};
use crate::app::router::Instead;
use crate::app::{Cause, Field, HistoryStep, Learner, Route, Session, starting};
use crate::battleship::game::{Placing, Setup, SetupKind};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::Rules;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::MatchLength;
use crate::storage::{Choices, GameKind};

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
    /// Pass and play, with the two names as they were typed.
    StartAs([String; 2]),
}

/// One choice. It leaves the others as they are in storage.
#[derive(Clone, Copy)]
pub(crate) enum Pick {
    RpsOpponent(RpsOpponent),
    MatchLength(MatchLength),
    BattleshipOpponent(BattleshipOpponent),
    Rules(Rules),
}

#[derive(PartialEq)]
pub(crate) struct NewGameView {
    pub(crate) game: NewGamePage,
    pub(crate) choices: Choices,
    pub(crate) remembered: Remembered,
}

impl NewGamePage {
    pub(in crate::app) fn unless_resumed(self, session: &Session) -> Result<Self, Instead> {
        let kind = match self {
            Self::Rps => GameKind::Rps,
            Self::Battleship => GameKind::Battleship(SetupKind::Computer),
            Self::PassAndPlay => GameKind::Battleship(SetupKind::PassAndPlay),
        };
        session.unfinished(kind).map_or(Ok(self), |it| Err(Instead::Redirect(Route::Game(it.id))))
    }

    fn start(self, names: [Option<UserName>; 2], session: &mut Session) -> Next {
        let chosen = session.profile().choices;
        let placing = |setup| Placing::new(setup, chosen.rules).into();
        let game = match self {
            Self::Rps => starting::rps(chosen.rps_opponent, chosen.match_length, session),
            Self::Battleship => placing(Setup::Computer(chosen.battleship_opponent)),
            Self::PassAndPlay => placing(Setup::PassAndPlay(names)),
        };
        starting::begin(game, HistoryStep::Replace, session)
    }
}

impl Page for NewGamePage {
    type Msg = Msg;
    type View = NewGameView;

    fn view(&self, session: &Session) -> NewGameView {
        let (choices, remembered) = (session.profile().choices, Remembered::of(session));
        NewGameView { game: *self, choices, remembered }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::Choose(pick) => session.change_profile(|profile| pick.apply(&mut profile.choices)),
            Msg::Forget(learner) => learners::make_forget(learner, session),
            Msg::Start => return Ok(self.start([None, None], session)),
            Msg::StartAs([first, second]) => {
                let name = |typed, field: Field| {
                    UserName::parse_if_given(typed).map_err(field.blame(Cause::ShownName))
                };
                let names = [name(&first, Field::Name)?, name(&second, Field::SecondName)?];
                if let [Some(first), Some(second)] = &names
                    && first.looks_like(second)
                {
                    return Err(Field::SecondName.refuse(Cause::SameNames));
                }
                return Ok(self.start(names, session));
            }
        }
        Ok(Next::Stay)
    }
}

impl Pick {
    pub(super) fn apply(self, choices: &mut Choices) {
        match self {
            Self::RpsOpponent(opponent) => choices.rps_opponent = opponent,
            Self::MatchLength(length) => choices.match_length = length,
            Self::BattleshipOpponent(opponent) => choices.battleship_opponent = opponent,
            Self::Rules(rules) => choices.rules = rules,
        }
    }
}
