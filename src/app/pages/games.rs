//! The games to choose from. It reads a few keys only, however long the history is.

use std::collections::BTreeMap;

use crate::app::daily::{DayStatus, Streak};
use crate::app::duels::{self, DuelListing};
use crate::app::page::{Next, Page, Update};
use crate::app::pages::new_game::Pick;
use crate::app::{HistoryStep, Quick, Route, Session, UnsavedCode, ladder, recovery_code};
use crate::battleship::game::SetupKind;
use crate::battleship::rules::Rules;
use crate::goals::Goal;
use crate::storage::{Choices, GameId, GameKind, Ladder, SavedGame};

const GAMES_BEFORE_REMINDER: u32 = 20;

#[derive(Clone, PartialEq)]
pub(crate) struct GamesPage {
    pub(crate) unfinished: BTreeMap<GameKind, GameId>,
    /// Those of the unfinished battle against the computer.
    pub(crate) battle_rules: Option<Rules>,
    pub(crate) choices: Choices,
    pub(crate) ladder: Ladder,
    pub(crate) puzzles_solved: u32,
    pub(crate) daily: DailyCard,
    /// The duels in which it is the player's move.
    pub(crate) your_move: Vec<DuelListing>,
    pub(crate) advice: Option<Advice>,
    pub(crate) unsaved_code: Option<UnsavedCode>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyCard {
    pub(crate) today: DayStatus,
    pub(crate) streak: usize,
    pub(crate) minutes_left: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Advice {
    NearlyFull,
    MakeBackup,
}

#[derive(Clone)]
pub(crate) enum Msg {
    Play(Quick),
    Attempt(Goal),
    Choose(Pick),
    OpenLink(String),
    HideRecoveryCode,
}

impl GamesPage {
    pub(in crate::app) fn open(session: &mut Session) -> Self {
        ladder::catch_up(session);
        let setups = [SetupKind::Computer, SetupKind::PassAndPlay, SetupKind::FriendHunt];
        let kinds = setups.map(GameKind::Battleship).into_iter().chain([GameKind::Rps]);
        let unfinished: BTreeMap<GameKind, SavedGame> =
            kinds.filter_map(|kind| Some((kind, session.unfinished(kind)?))).collect();
        let battle = unfinished.get(&GameKind::Battleship(SetupKind::Computer));
        Self {
            battle_rules: battle.and_then(|saved| saved.game.rules()),
            unfinished: unfinished.into_iter().map(|(kind, saved)| (kind, saved.id)).collect(),
            choices: session.profile().choices,
            ladder: session.profile().ladder.clone(),
            puzzles_solved: session.profile().puzzles.solved(),
            daily: DailyCard {
                today: DayStatus::of(session.device.today(), session),
                streak: Streak::of(&session.profile().ladder.daily_wins, session).length(),
                minutes_left: session.device.minutes_to_midnight(),
            },
            your_move: duels::awaiting(session),
            advice: advice(session),
            unsaved_code: UnsavedCode::of(session),
        }
    }
}

impl Page for GamesPage {
    type Msg = Msg;
    type View = Self;

    fn view(&self, session: &Session) -> Self {
        let daily = DailyCard { minutes_left: session.device.minutes_to_midnight(), ..self.daily };
        Self { daily, ..self.clone() }
    }

    fn update(&mut self, msg: Msg, session: &mut Session) -> Update {
        match msg {
            Msg::Play(game) => Ok(Next::Go(Route::Quick(game), HistoryStep::Push)),
            Msg::Attempt(goal) => Ok(ladder::attempt(goal, session)),
            Msg::Choose(pick) => {
                session.change_profile(|profile| pick.apply(&mut profile.choices));
                self.choices = session.profile().choices;
                Ok(Next::Stay)
            }
            Msg::OpenLink(typed) => duels::receiving::pasted(&typed),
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
