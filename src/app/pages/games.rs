//! The games to choose from. It reads a few keys only, however long the history is.

use std::collections::BTreeMap;

use crate::app::choices::Pick;
use crate::app::daily::{DayStatus, Streak};
use crate::app::device::HistoryStep;
use crate::app::duels::{self, DuelListing, UnsentLink, pasting, unsent};
use crate::app::ladder;
use crate::app::page::{Next, Page, Update};
use crate::app::quick::Quick;
use crate::app::recovery_code::{self, UnsavedCode};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::battleship::game::{DailyKind, SetupKind};
use crate::battleship::rules::Rules;
use crate::ordering::CollectByInsertion;
use crate::storage::{Choices, GameId, GameKind, Ladder, SavedGame};
use crate::voyage::VoyageProgress;

const GAMES_BEFORE_REMINDER: u32 = 20;

#[derive(Clone, PartialEq)]
pub(crate) struct GamesPage {
    pub(crate) unfinished: BTreeMap<GameKind, GameId>,
    /// The rules of the unfinished battle against the computer, if there is one.
    pub(crate) battle_rules: Option<Rules>,
    pub(crate) choices: Choices,
    pub(crate) ladder: Ladder,
    pub(crate) voyage: VoyageProgress,
    pub(crate) fewest_guessed: Option<usize>,
    pub(crate) puzzles_solved: u32,
    pub(crate) daily: DailyCard,
    /// The duels in which it is the player's move.
    pub(crate) your_move: Vec<DuelListing>,
    pub(crate) unsent: Vec<UnsentLink>,
    pub(crate) advice: Option<Advice>,
    pub(crate) unsaved_code: Option<UnsavedCode>,
    /// The slow work and the writes wait for the first `tick`, so that the page is drawn sooner.
    awaits_first_tick: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyCard {
    /// This is how the featured hunt stands.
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
    Choose(Pick),
    OpenLink(String),
    /// The player will not send this game's link, or has sent it in a way that cannot be seen.
    DismissUnsent(GameId),
    HideRecoveryCode,
}

impl GamesPage {
    pub(in crate::app) fn open(session: &Session) -> Self {
        let ladder = ladder::up_to_date(session);
        let setups = [SetupKind::Computer, SetupKind::PassAndPlay, SetupKind::FriendHunt];
        let kinds = setups.map(GameKind::Battleship).into_iter().chain([GameKind::Rps]);
        let unfinished: BTreeMap<GameKind, SavedGame> =
            kinds.filter_map(|kind| Some((kind, session.unfinished(kind)?))).collect_by_insertion();
        let battle = unfinished.get(&GameKind::Battleship(SetupKind::Computer));
        Self {
            battle_rules: battle.and_then(|saved| saved.game.rules()),
            unfinished: unfinished
                .into_iter()
                .map(|(kind, saved)| (kind, saved.id))
                .collect_by_insertion(),
            choices: session.profile().choices,
            voyage: session.profile().voyage.clone(),
            fewest_guessed: session.profile().fewest_guessed,
            puzzles_solved: session.profile().puzzles.solved(),
            daily: DailyCard {
                today: DayStatus::of(DailyKind::FEATURED.on(session.device.today()), session),
                streak: Streak::of(&ladder.daily_wins, session).length(),
                minutes_left: session.device.minutes_to_midnight(),
            },
            your_move: duels::awaiting(session),
            unsent: unsent::all(session),
            ladder,
            advice: is_reminder_due(session).then_some(Advice::MakeBackup),
            unsaved_code: UnsavedCode::of(session),
            awaits_first_tick: true,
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
            Msg::Choose(pick) => {
                session.change_profile(|profile| pick.apply(&mut profile.choices));
                self.choices = session.profile().choices;
                Ok(Next::Stay)
            }
            Msg::OpenLink(typed) => pasting::paste(&typed, session),
            Msg::DismissUnsent(id) => {
                unsent::forget(&id, session);
                self.unsent = unsent::all(session);
                Ok(Next::Stay)
            }
            Msg::HideRecoveryCode => {
                recovery_code::put_away(session);
                self.unsaved_code = None;
                Ok(Next::Stay)
            }
        }
    }

    fn delay(&self, _: &Session) -> Option<u32> {
        self.awaits_first_tick.then_some(0)
    }

    /// Rebuilds the ladder if it is behind, checks the free storage, and marks the backup reminder
    /// as shown.
    fn tick(&mut self, session: &mut Session) -> Next {
        self.awaits_first_tick = false;
        if session.profile().ladder.is_behind {
            ladder::catch_up(&session.store.library(session.owner()).games, session);
        }
        if session.store.is_nearly_full() {
            self.advice = Some(Advice::NearlyFull);
        } else if self.advice == Some(Advice::NearlyFull) {
            self.advice = None;
        } else if is_reminder_due(session) {
            session.change_profile(|profile| profile.knows_of_backups = true);
        }
        Next::Stay
    }

    /// The reminder is given only once, so `advice` is kept when the page is refreshed.
    fn sync(&mut self, session: &mut Session) -> Next {
        let reopened = Self::open(session);
        *self = Self { advice: self.advice.or(reopened.advice), ..reopened };
        Next::Stay
    }
}

fn is_reminder_due(session: &Session) -> bool {
    let profile = session.profile();
    profile.games_finished >= GAMES_BEFORE_REMINDER && !profile.knows_of_backups
}
