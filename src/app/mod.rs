//! The application logic, without any DOM code. `App` holds the session, the current route and the
//! open page, and handles every message.

mod backups;
mod choices;
pub(crate) mod daily;
mod device;
pub(crate) mod duels;
mod feedback;
mod ladder;
mod learners;
mod login;
mod open_game;
mod page;
pub(crate) mod pages;
pub(crate) mod presence;
mod puzzle_supply;
mod quick;
mod rating;
mod recovery_code;
mod route;
mod router;
mod session;
mod starting;
mod target;
mod voyage;
mod what_next;

use rand::rngs::StdRng;

pub(crate) use self::backups::Import;
pub(crate) use self::choices::Pick;
pub(crate) use self::device::{Cue, Device, HistoryStep};
pub(crate) use self::feedback::{Cause, Field, Notice, Numbered, Refusal};
pub(crate) use self::learners::Remembered;
pub(crate) use self::page::Page;
use self::page::{Handover, Job, Next, Update};
use self::pages::{OpenPage, PageMsg, with_page};
pub(crate) use self::quick::Quick;
pub(crate) use self::rating::RatingNews;
pub(crate) use self::recovery_code::UnsavedCode;
pub(crate) use self::route::Route;
#[cfg(test)]
pub(crate) use self::route::RouteKind;
use self::router::Opened;
pub(crate) use self::session::{Player, Session, UnreadableRecord};
pub(crate) use self::target::Target;
pub(crate) use self::voyage::{Briefing, MissionEnding};
pub(crate) use self::what_next::WhatNext;
use crate::calendar::Day;
pub(crate) use crate::storage::Learner;
use crate::storage::{StorageBackend, Store, Switches};

/// The delay before a `Job` runs. It lets the browser render the busy button before a password hash
/// blocks the main thread.
const PAINT_MILLISECONDS: u32 = 30;

#[derive(Clone)]
pub(crate) enum AppMsg {
    /// The URL's fragment has changed.
    Open(Route),
    /// Another tab has written to storage.
    Sync,
    /// A minute has passed, so the date may have changed.
    Minute,
    /// `App::delay` has passed.
    Tick,
    /// The tab is being hidden or left. In pass and play the other player may be the next to see
    /// it.
    Conceal,
    Tell(Notice),
    /// The player has started to correct the input that was refused.
    DismissRefusal,
    /// The player has closed the notice.
    DismissNotice,
    Switch(Switches),
    /// The player has chosen the language that has this tag.
    ChooseLanguage(String),
    /// The player has edited the name that goes in their links.
    RememberName(String),
    /// The player has copied this text, shared it, or shown it as a QR code.
    PassedOn(String),
    LogOut,
    IgnoreUnreadable,
    Page(PageMsg),
}

impl AppMsg {
    /// Whether this message clears the last notice and refusal.
    fn is_new_action(&self) -> bool {
        !matches!(
            self,
            Self::Tick
                | Self::Sync
                | Self::Minute
                | Self::DismissRefusal
                | Self::DismissNotice
                | Self::RememberName(_)
                | Self::PassedOn(_)
        )
    }
}

pub(crate) struct App {
    session: Session,
    route: Route,
    page: OpenPage,
    /// Counts the pages opened. When it changes, the UI resets its form fields and moves the focus.
    visit: u32,
    /// Slow work from the last message. It runs on the next message, normally a `Tick`.
    job: Option<Job>,
    /// The date when the clock was last looked at.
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
        let store = backend.map_or_else(Store::in_memory, Store::new);
        let mut session = Session::new(store, device, rng);
        let opened = open(Route::parse(address), &Handover::default(), &mut session);
        session.keep_notes();
        let day = session.device.today();
        Self { session, route: opened.address, page: opened.page, visit: 0, job: None, day }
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
        let was_busy = self.finish_job();
        // A page message that arrives while a job is pending is a double submit, so it is ignored.
        let is_repeat = was_busy && matches!(msg, AppMsg::Page(_));
        if !is_repeat {
            self.handle(msg);
        }
        if self.session.notes != notes {
            self.session.keep_notes();
        }
    }

    /// Runs the pending job. Returns whether there was one.
    fn finish_job(&mut self) -> bool {
        let Some(job) = self.job.take() else { return false };
        let update = job(&mut self.session);
        self.apply_update(update);
        true
    }

    fn handle(&mut self, msg: AppMsg) {
        let last_notice = if msg.is_new_action() { self.session.feedback.clear() } else { None };
        self.session.store.flush();
        let is_new_player = self.session.refresh();
        let update =
            if is_new_player { Ok(self.reopen_for_new_player(msg)) } else { self.update(msg) };
        // Restore the notice after a refused move. Otherwise the status region would fall back to
        // the last shot's result, and announce it again.
        if update.as_ref().is_err_and(|refusal| refusal.field.is_in_game()) {
            self.session.feedback.restore(last_notice);
        }
        self.apply_update(update);
        if self.session.store.take_dropped() {
            self.session.feedback.refuse(Field::Page.refuse(Cause::UnsavedDropped));
        }
    }

    /// Reopens the page after another tab has changed the login. The message is dropped, because it
    /// was meant for the previous player.
    fn reopen_for_new_player(&mut self, msg: AppMsg) -> Next {
        if let AppMsg::Open(route) = msg {
            self.route = route;
        }
        self.session.feedback.forget_player();
        Next::Reopen
    }

    fn update(&mut self, msg: AppMsg) -> Update {
        let session = &mut self.session;
        match msg {
            AppMsg::Open(route) => {
                self.route = route;
                let has_turned = with_page!(&mut self.page, page => page.turn_to(&self.route));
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
            AppMsg::DismissNotice => session.feedback.notice = None,
            AppMsg::Switch(switches) => session.set_switches(switches),
            AppMsg::ChooseLanguage(tag) => {
                session.change_preferences(|preferences| preferences.language = Some(tag));
            }
            AppMsg::RememberName(typed) => duels::sending::remember_name(&typed, session),
            AppMsg::PassedOn(text) => duels::unsent::passed_on(&text, session),
            AppMsg::IgnoreUnreadable => session.ignore_unreadable(),
        }
        Ok(Next::Stay)
    }

    fn apply_update(&mut self, update: Update) {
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
        // The message may have written to the store directly, as an import does.
        self.session.refresh();
        let handover = with_page!(&self.page, page => page.handover());
        let opened = open(self.route.clone(), &handover, &mut self.session);
        if opened.address != self.route {
            self.visit += 1;
        }
        self.route = opened.address;
        self.page = opened.page;
    }
}

/// Opens the page at `route`, updates the address bar after a redirect, and gives the page's
/// opening notice.
fn open(route: Route, handover: &Handover, session: &mut Session) -> Opened {
    let opened = router::open(route.clone(), handover, session);
    if opened.address != route {
        session.device.show_address(&opened.address, HistoryStep::Replace);
    }
    if let Some(notice) = with_page!(&opened.page, page => page.opening_notice()) {
        session.feedback.tell(notice);
    }
    opened
}
