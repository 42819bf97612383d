//! A quick game was asked for, and a different one is unfinished. The player chooses between them.

use crate::app::open_game::{OpenGame, refuse_outdated};
use crate::app::page::{Next, Page, Update};
use crate::app::router::Instead;
use crate::app::{HistoryStep, Quick, Route, Session, starting};
use crate::battleship::rules::Rules;
use crate::goals::Opponent;
use crate::storage::Game;

pub(crate) struct ResumePage {
    unfinished: OpenGame<Game>,
    view: ResumeView,
}

#[derive(Clone, PartialEq)]
pub(crate) struct ResumeView {
    pub(crate) unfinished: Matchup,
    pub(crate) asked: Matchup,
    /// Leaving the unfinished game would count as a loss.
    pub(crate) is_loss: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Matchup {
    pub(crate) opponent: Opponent,
    /// Rock Paper Scissors has none.
    pub(crate) rules: Option<Rules>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    Resume,
    NewGame,
}

impl ResumePage {
    /// There is nothing to choose if no game is unfinished, or if it is the one that was asked for.
    pub(in crate::app) fn unless_started(
        quick: Quick,
        session: &mut Session,
    ) -> Result<Self, Instead> {
        session.let_anyone_play();
        let Some(saved) = session.unfinished(quick.kind()) else {
            let game = quick.game(session);
            return Err(Instead::Redirect(starting::replace_uncounted(game, session)));
        };
        let asked =
            Matchup { opponent: quick.opponent(session.profile().choices), rules: quick.rules() };
        let unfinished =
            saved.game.opponent().map(|opponent| Matchup { opponent, rules: saved.game.rules() });
        let Some(unfinished) = unfinished.filter(|&unfinished| unfinished != asked) else {
            return Err(Instead::Redirect(Route::Game(saved.id)));
        };
        let is_loss = saved.game.given_up().is_some_and(|game| game.outcome().is_some());
        Ok(Self {
            unfinished: OpenGame::new(saved.id, saved.game),
            view: ResumeView { unfinished, asked, is_loss },
        })
    }
}

impl Page for ResumePage {
    type Msg = Msg;
    type View = ResumeView;

    fn view(&self, _: &Session) -> ResumeView {
        self.view.clone()
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        Ok(match msg {
            Msg::Resume => {
                Next::Go(Route::Game(self.unfinished.id().clone()), HistoryStep::Replace)
            }
            Msg::NewGame if self.unfinished.is_outdated(session) => refuse_outdated(session),
            Msg::NewGame => {
                self.unfinished.give_up(session);
                Next::Reopen
            }
        })
    }

    /// Opening its address again could start a game that nobody has asked for.
    fn sync(&mut self, _: &mut Session) -> Next {
        Next::Stay
    }
}
