//! What happens in what order: the session, the address, and the page that is open.

mod backups;
pub(crate) mod daily;
mod device;
pub(crate) mod duels;
mod feedback;
mod ladder;
mod learners;
mod open_game;
mod page;
pub(crate) mod pages;
mod password_check;
pub(crate) mod presence;
mod recovery_code;
mod route;
mod router;
mod session;
mod starting;
mod target;

use rand::rngs::StdRng;

pub(crate) use self::backups::Import;
pub(crate) use self::device::{Cue, Device, HistoryStep};
pub(crate) use self::feedback::{Cause, Feedback, Field, Notice, Numbered, Refusal};
pub(crate) use self::learners::Remembered;
pub(crate) use self::page::Page;
use self::page::{Job, Next, Update};
use self::pages::{OpenPage, PageMsg, with_page};
pub(crate) use self::recovery_code::UnsavedCode;
pub(crate) use self::route::Route;
pub(crate) use self::session::{Player, Session, UnreadableRecord};
pub(crate) use self::starting::Quick;
pub(crate) use self::target::Target;
use crate::calendar::Day;
pub(crate) use crate::storage::Learner;
use crate::storage::{StorageBackend, Switches};

/// Long enough for the browser to paint the busy button before a hash holds it up.
const PAINT_MILLISECONDS: u32 = 30;

#[derive(Clone)]
pub(crate) enum AppMsg {
    /// The address has changed.
    Open(Route),
    /// Another tab has written to storage.
    Sync,
    /// The clock has moved on, perhaps to another day.
    Minute,
    /// `App::delay` has passed.
    Tick,
    /// The tab is being left, and whoever comes back to it may be the other player.
    Conceal,
    Tell(Notice),
    /// The player has begun to put right what was refused.
    DismissRefusal,
    Switch(Switches),
    /// With its tag.
    ChooseLanguage(String),
    /// The name for a link, as far as it has been typed.
    RememberName(String),
    LogOut,
    IgnoreUnreadable,
    Page(PageMsg),
}

pub(crate) struct App {
    session: Session,
    route: Route,
    page: OpenPage,
    /// How many pages have been opened. Each starts with fresh fields, and takes the focus.
    visit: u32,
    /// The slow half of the last message.
    job: Option<Job>,
    /// When the clock was last looked at.
    day: Day,
}

impl App {
    /// There is no `backend` where the browser blocks storage.
    pub(crate) fn new(
        backend: Option<Box<dyn StorageBackend>>,
        device: Box<dyn Device>,
        rng: StdRng,
        address: &str,
    ) -> Self {
        let mut session = Session::new(backend, device, rng);
        let (route, page) = router::open(Route::parse(address), &mut session);
        session.keep_notes();
        Self { day: session.device.today(), session, route, page, visit: 0, job: None }
    }

    pub(crate) fn session(&self) -> &Session {
        &self.session
    }

    pub(crate) fn route(&self) -> &Route {
        &self.route
    }

    pub(crate) fn page(&self) -> &OpenPage {
        &self.page
    }

    pub(crate) fn visit(&self) -> u32 {
        self.visit
    }

    pub(crate) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The milliseconds after which to send `AppMsg::Tick`, if there is more to do.
    pub(crate) fn delay(&self) -> Option<u32> {
        match self.job {
            Some(_) => Some(PAINT_MILLISECONDS),
            None => with_page!(&self.page, page => page.delay(&self.session)),
        }
    }

    pub(crate) fn dispatch(&mut self, msg: AppMsg) {
        let notes = self.session.notes.clone();
        self.handle(msg);
        if self.session.notes != notes {
            self.session.keep_notes();
        }
    }

    fn handle(&mut self, msg: AppMsg) {
        if let Some(job) = self.job.take() {
            let update = job(&mut self.session);
            self.follow(update);
            // The page was still waiting for its answer, so this is the same form sent twice.
            if matches!(msg, AppMsg::Page(_)) {
                return;
            }
        }
        let is_new_action = !matches!(
            msg,
            AppMsg::Tick
                | AppMsg::Sync
                | AppMsg::Minute
                | AppMsg::DismissRefusal
                | AppMsg::RememberName(_)
        );
        let outdated = is_new_action.then(|| self.session.feedback.clear()).flatten();
        self.session.store.flush();
        let update = self.update(msg);
        // Or the status region would tell the last move's result again.
        if update.as_ref().is_err_and(|refusal| refusal.field.is_in_game()) {
            self.session.feedback.restore(outdated);
        }
        self.follow(update);
        if self.session.store.take_dropped() {
            self.session.feedback.refuse(Field::Page.refuse(Cause::UnsavedDropped));
        }
    }

    fn update(&mut self, msg: AppMsg) -> Update {
        let session = &mut self.session;
        // What was meant for one player must not be done for whoever another tab has logged in.
        let is_new_player = session.read_login();
        if is_new_player && !matches!(msg, AppMsg::Open(_)) {
            session.feedback.notice = None;
            return Ok(Next::Reopen);
        }
        match msg {
            AppMsg::Open(route) => {
                self.route = route;
                let has_turned =
                    !is_new_player && with_page!(&mut self.page, page => page.turn_to(&self.route));
                return Ok(if has_turned { Next::Stay } else { Next::Reopen });
            }
            AppMsg::Minute if self.day == session.device.today() => {}
            AppMsg::Minute | AppMsg::Sync => {
                self.day = session.device.today();
                return Ok(with_page!(&mut self.page, page => page.sync(session)));
            }
            AppMsg::Tick => return Ok(with_page!(&mut self.page, page => page.tick(session))),
            AppMsg::Page(msg) => return self.page.update(msg, session),
            AppMsg::LogOut => {
                session.log_out();
                return Ok(Next::Go(Route::Home, HistoryStep::Push));
            }
            AppMsg::Conceal => with_page!(&mut self.page, page => page.conceal()),
            AppMsg::Tell(notice) => session.feedback.tell(notice),
            AppMsg::DismissRefusal => session.feedback.refusal = None,
            AppMsg::Switch(switches) => session.switch(switches),
            AppMsg::ChooseLanguage(tag) => session.change_preferences(|it| it.language = Some(tag)),
            AppMsg::RememberName(typed) => duels::sending::remember_name(&typed, session),
            AppMsg::IgnoreUnreadable => session.ignore_unreadable(),
        }
        Ok(Next::Stay)
    }

    fn follow(&mut self, update: Update) {
        match update {
            Err(refusal) => self.session.feedback.refuse(refusal),
            Ok(Next::Stay) => {}
            Ok(Next::Refresh) => self.load(),
            Ok(Next::Reopen) => self.reopen(),
            Ok(Next::Go(route, step)) => {
                self.show_address(route, step);
                self.reopen();
            }
            Ok(Next::ShowAddress(route, step)) => self.show_address(route, step),
            Ok(Next::AfterPaint(job)) => self.job = Some(job),
        }
    }

    fn show_address(&mut self, route: Route, step: HistoryStep) {
        if route != self.route {
            self.session.device.show_address(&route, step);
            self.route = route;
        }
    }

    fn reopen(&mut self) {
        self.visit += 1;
        self.load();
    }

    fn load(&mut self) {
        let (route, page) = router::open(self.route.clone(), &mut self.session);
        self.visit += u32::from(route != self.route);
        (self.route, self.page) = (route, page);
    }
}
