//! The games to choose from. It reads a few keys only, however long the history is.

use std::collections::BTreeMap;

use strum::VariantArray;

use crate::app::page::{Next, Page, Update};
use crate::app::pages::new_game::Pick;
use crate::app::{
    Cause, Field, HistoryStep, Quick, Route, Session, UnsavedCode, recovery_code, streak,
};
use crate::battleship::game::SetupKind;
use crate::notation::Link;
use crate::storage::{Choices, GameId, GameKind};

const GAMES_BEFORE_REMINDER: u32 = 20;

#[derive(Clone, PartialEq)]
pub(crate) struct GamesPage {
    pub(crate) unfinished: BTreeMap<GameKind, GameId>,
    pub(crate) choices: Choices,
    pub(crate) daily: DailyStanding,
    pub(crate) advice: Option<Advice>,
    pub(crate) unsaved_code: Option<UnsavedCode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyStanding {
    pub(crate) is_done: bool,
    pub(crate) streak: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    NearlyFull,
    MakeBackup,
}

#[derive(Clone)]
pub(crate) enum Msg {
    Play(Quick),
    Choose(Pick),
    OpenLink(String),
    HideRecoveryCode,
}

impl GamesPage {
    pub(in crate::app) fn open(session: &mut Session) -> Self {
        let battleship = SetupKind::VARIANTS.iter().copied().map(GameKind::Battleship);
        let kinds = battleship.chain([GameKind::Rps]);
        Self {
            unfinished: kinds
                .filter_map(|kind| Some((kind, session.unfinished(kind)?.id)))
                .collect(),
            choices: session.profile().choices,
            daily: daily_standing(session),
            advice: advice(session),
            unsaved_code: UnsavedCode::of(session),
        }
    }
}

impl Page for GamesPage {
    type Msg = Msg;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::Play(game) => Ok(Next::Go(Route::Quick(game), HistoryStep::Push)),
            Msg::Choose(pick) => {
                session.change_profile(|profile| pick.apply(&mut profile.choices));
                self.choices = session.profile().choices;
                Ok(Next::Stay)
            }
            Msg::OpenLink(typed) if typed.trim().is_empty() => {
                Err(Field::Link.refuse(Cause::NoLink))
            }
            Msg::OpenLink(typed) => {
                let link = Link::read(&typed).map_err(Field::Link.blame(Cause::Link))?;
                Ok(Next::Go(Route::Link(link.write()), HistoryStep::Push))
            }
            Msg::HideRecoveryCode => {
                recovery_code::put_away(session);
                self.unsaved_code = None;
                Ok(Next::Stay)
            }
        }
    }

    /// The reminder is given only once, so it must outlast another tab's write.
    fn sync(&mut self, session: &mut Session) -> Next {
        let reminder = self.advice.filter(|&advice| advice == Advice::MakeBackup);
        session.read_profile();
        *self = Self::open(session);
        self.advice = self.advice.or(reminder);
        Next::Stay
    }
}

fn daily_standing(session: &Session) -> DailyStanding {
    let today = session.device.today();
    let is_done = streak::result(today, session).is_some();
    // Until today's hunt is over, yesterday's streak still stands.
    let last = if is_done { Some(today) } else { today.before() };
    DailyStanding { is_done, streak: last.map_or(0, |day| streak::up_to(day, session)) }
}

fn advice(session: &mut Session) -> Option<Advice> {
    if session.store.is_nearly_full() {
        return Some(Advice::NearlyFull);
    }
    let profile = session.profile();
    let is_due = profile.games_finished >= GAMES_BEFORE_REMINDER && !profile.knows_of_backups;
    is_due.then(|| {
        session.change_profile(|profile| profile.knows_of_backups = true);
        Advice::MakeBackup
    })
}
