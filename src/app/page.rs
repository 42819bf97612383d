//! What a page is: a model, the messages that change it, and a view for the screen to draw.

use std::convert::Infallible;

use crate::accounts::UserName;
use crate::app::device::HistoryStep;
use crate::app::feedback::{Notice, Refusal};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::storage::GameId;

/// A page is opened with a `&Session`, so opening one can write nothing.
pub(crate) trait Page: 'static {
    type Msg: Clone;
    /// All that the screen is told. It never holds a secret.
    type View: PartialEq;

    fn view(&self, session: &Session) -> Self::View;

    fn update(&mut self, msg: Self::Msg, session: &mut Session) -> Update;

    /// The milliseconds after which to call `tick`, if the page has more to do by itself.
    fn delay(&self, _: &Session) -> Option<u32> {
        None
    }

    /// Does the next piece of work that the page does by itself.
    fn tick(&mut self, _: &mut Session) -> Next {
        Next::Stay
    }

    /// What the status region says as the page opens, if anything.
    fn opening_notice(&self) -> Option<Notice> {
        None
    }

    /// Shows this address too, if it is another part of the same page. Says whether it was.
    fn turn_to(&mut self, _: &Route) -> bool {
        false
    }

    /// Catches up after another tab has written to storage, or after the day has changed.
    fn sync(&mut self, _: &mut Session) -> Next {
        Next::Refresh
    }

    /// Hides whatever the next person should not see, since the tab is being left.
    fn conceal(&mut self) {}

    /// What this page tells the one that opens next, however that is reached.
    fn handover(&self) -> Handover {
        Handover::default()
    }
}

/// What one page tells the next. A page that has no use for it drops it.
#[derive(Clone, Default)]
pub(crate) struct Handover {
    /// The account whose login is under way, so that its name need not be typed twice.
    pub(super) user_name: Option<UserName>,
    pub(super) practice: Option<PracticeOrigin>,
}

/// A practice, and the review to which it leads back.
#[derive(Clone)]
pub(super) struct PracticeOrigin {
    pub(super) practice: GameId,
    pub(super) review: Route,
}

/// A page that is only read: it has no messages, and is its own view.
pub(crate) trait ReadOnly: Clone + PartialEq + 'static {}

impl<P: ReadOnly> Page for P {
    type Msg = Infallible;
    type View = Self;

    fn view(&self, _: &Session) -> Self {
        self.clone()
    }

    fn update(&mut self, msg: Infallible, _: &mut Session) -> Update {
        match msg {}
    }
}

pub(crate) type Update = Result<Next, Refusal>;

/// Slow work, such as a hash. It waits for a paint, so it must read again whatever another tab
/// could have changed.
pub(crate) type Job = Box<dyn FnOnce(&mut Session) -> Update>;

/// What the app does after a page has handled a message.
pub(crate) enum Next {
    Stay,
    /// Reads the page from storage again, and leaves the focus and the fields as they are.
    Refresh,
    /// Opens the same address as a new page.
    Reopen,
    Go(Route, HistoryStep),
    /// Changes the address, and keeps the page.
    ShowAddress(Route, HistoryStep),
    AfterPaint(Job),
}

impl Next {
    pub(super) fn after_paint(job: impl FnOnce(&mut Session) -> Update + 'static) -> Self {
        Self::AfterPaint(Box::new(job))
    }
}

/// A page gives this instead of opening, when its address should lead somewhere else.
pub(super) struct Redirect(pub(super) Route);
