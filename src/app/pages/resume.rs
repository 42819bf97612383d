//! A quick game was asked for, and a different one is unfinished. The player chooses between them.

use crate::app::device::HistoryStep;
use crate::app::open_game::{OpenGame, refuse_outdated};
use crate::app::page::{Next, Page, Redirect, Update};
use crate::app::quick::Quick;
use crate::app::route::Route;
use crate::app::session::Session;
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
    /// Only a battle has a choice of rules.
    pub(crate) rules: Option<Rules>,
}

#[derive(Clone)]
pub(crate) enum Msg {
    Resume,
    NewGame,
}

impl ResumePage {
    pub(in crate::app) fn open(quick: Quick, session: &Session) -> Result<Self, Redirect> {
        let saved = session.unfinished(quick.kind()).ok_or(Redirect(Route::Home))?;
        let opponent = saved.game.opponent().ok_or(Redirect(Route::Home))?;
        let unfinished = Matchup { opponent, rules: saved.game.rules() };
        let asked =
            Matchup { opponent: quick.opponent(session.profile().choices), rules: quick.rules() };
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
