//! What happens in what order. The screens draw a `State` and send back an `Action`.

mod action;
mod backups;
mod device;
mod history;
mod login;
mod navigation;
mod overview;
mod play;
mod refusal;
mod registering;
mod review;
mod route;
mod session;
mod settings;
mod state;
#[cfg(test)]
mod tests;
mod unlocking;

use rand::rngs::StdRng;

pub(crate) use self::action::{AccountAction, Action, Lesson, Move, Pick, Placement, Setting};
pub(crate) use self::device::{Cue, Device, Step};
pub(crate) use self::history::{History, Listing};
pub(crate) use self::overview::{Advice, Daily, Overview};
pub(crate) use self::play::{BattleScreen, PlacingScreen};
pub(crate) use self::refusal::{Field, Refusal};
pub(crate) use self::review::ReviewScreen;
pub(crate) use self::route::Route;
pub(crate) use self::state::{Notice, Player, Screen, State, Trouble};
use crate::battleship::coach::Review;
use crate::rps::opponents::Mind;
use crate::storage::{MemoryBackend, SavedGame, StorageBackend, Store};

/// Long enough for the browser to paint the busy button before a hash holds it up.
const PAINT_MILLISECONDS: u32 = 30;

/// The slow half of an action.
type Job = Box<dyn FnOnce(&mut App) -> Result<(), Refusal>>;

pub(crate) struct App {
    state: State,
    store: Store,
    device: Box<dyn Device>,
    rng: StdRng,
    job: Option<Job>,
    /// The game on the screen as it was last read or saved, which shows up another tab's moves.
    open_game: Option<SavedGame>,
    /// The opponent in the game on the screen. It takes too long to rebuild for each round.
    mind: Option<Mind>,
    /// Being worked out in slices, for the review screen or the history.
    review: Option<Review>,
}

impl App {
    /// There is no `backend` where the browser blocks storage.
    pub(crate) fn new(
        backend: Option<Box<dyn StorageBackend>>,
        device: Box<dyn Device>,
        rng: StdRng,
        address: &str,
    ) -> Self {
        let mut app = Self {
            state: State { is_storage_blocked: backend.is_none(), ..State::default() },
            store: Store::new(backend.unwrap_or_else(|| Box::new(MemoryBackend::default()))),
            device,
            rng,
            job: None,
            open_game: None,
            mind: None,
            review: None,
        };
        app.dispatch(Action::Open(Route::parse(address)));
        app
    }

    pub(crate) fn state(&self) -> &State {
        &self.state
    }

    pub(crate) fn dispatch(&mut self, action: Action) {
        let is_resubmission = self.job.is_some() && matches!(action, Action::Account(_));
        if let Some(job) = self.job.take() {
            self.attempt(job);
        }
        if !is_resubmission {
            self.state.begin(&action);
            self.store.flush();
            self.attempt(|app| app.act(action));
        }
        self.state.is_busy = self.job.is_some();
        self.state.has_unsaved = self.store.has_unsaved();
    }

    /// The milliseconds after which to send `Action::Continue`, if there is more to do.
    pub(crate) fn delay(&self) -> Option<u32> {
        match &self.state.screen {
            _ if self.job.is_some() => Some(PAINT_MILLISECONDS),
            _ if self.review.is_some() => Some(0),
            Screen::Battle(battle) => battle.reply_delay(self.state.preferences.pace),
            Screen::Unlock { wait: 1.., .. } => Some(1000),
            _ => None,
        }
    }

    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Refusal>) {
        if let Err(refusal) = work(self) {
            self.state.refusal = Some(refusal);
        }
    }

    fn act(&mut self, action: Action) -> Result<(), Refusal> {
        // What was meant for one player must not be done for whoever another tab has logged in.
        if self.read_session() && !matches!(action, Action::Open(_)) {
            self.state.notice = None;
            self.visit(self.state.route.clone());
            return Ok(());
        }
        match action {
            Action::Open(route) => self.visit(route),
            Action::Sync => self.sync(),
            Action::Continue => self.carry_on(),
            Action::Conceal => self.set_hidden(true),
            Action::Reveal => self.set_hidden(false),
            Action::Tell(notice) => self.tell(notice),
            Action::AcceptTrouble => self.accept_trouble(),
            Action::HideRecoveryCode => self.state.recovery_code = None,
            Action::Account(action) => self.act_on_account(action)?,
            Action::Set(setting) => self.set(setting),
            Action::Forget(lesson) => self.forget(lesson),
            Action::Export => self.export(),
            Action::Import(file) => self.import(file)?,
            Action::Prune => self.prune(),
            Action::Choose(pick) => self.choose(pick),
            Action::Start(slot) => self.begin(slot, self.state.profile.choices, Step::Replace),
            Action::Rematch => self.rematch(),
            Action::OpenLink(typed) => self.open_typed_link(&typed)?,
            Action::Move(action) => self.make_move(action)?,
            Action::ShowShot(seat, shot) => self.show_shot(seat, shot),
            Action::StepShots(steps) => self.step_shots(steps),
            Action::Retry(shot) => self.retry(shot),
        }
        Ok(())
    }

    fn carry_on(&mut self) {
        match self.state.screen {
            Screen::Battle(_) => self.continue_battle(),
            Screen::Review(_) => self.continue_review(),
            Screen::History(_) => self.continue_grading(),
            Screen::Unlock { .. } => self.load(),
            _ => {}
        }
    }

    fn tell(&mut self, text: impl Into<String>) {
        self.state.notice = Some(Notice { text: text.into(), action: self.state.actions });
    }

    fn sound(&self, cue: Cue) {
        if self.state.preferences.has_sound {
            self.device.play(cue);
        }
    }
}
