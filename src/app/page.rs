//! The `Page` trait. A page is the logic of one screen: its state, the messages that change it, and
//! the view (plain data) that its component in `ui/pages` renders.

use std::convert::Infallible;

use crate::accounts::UserName;
use crate::app::device::HistoryStep;
use crate::app::feedback::{Notice, Refusal};
use crate::app::route::Route;
use crate::app::session::Session;
use crate::storage::GameId;

/// Each page has an `open` function that takes only a `&Session`, so opening a page cannot write.
pub(crate) trait Page: 'static {
    type Msg: Clone;
    /// The data that the component renders. It never has anything that is hidden from the player.
    type View: PartialEq;

    fn view(&self, session: &Session) -> Self::View;

    fn update(&mut self, msg: Self::Msg, session: &mut Session) -> Update;

    /// The milliseconds after which to call `tick`, if the page has more to do by itself.
    fn delay(&self, _: &Session) -> Option<u32> {
        None
    }

    /// Does the page's next timed or background step, such as the computer's reply.
    fn tick(&mut self, _: &mut Session) -> Next {
        Next::Stay
    }

    /// What the status region says as the page opens, if anything.
    fn opening_notice(&self) -> Option<Notice> {
        None
    }

    /// Switches to `route` without reopening, if it is another part of this page. Returns whether
    /// it did.
    fn turn_to(&mut self, _: &Route) -> bool {
        false
    }

    /// Updates the page after another tab has written to storage, or after the date has changed.
    fn sync(&mut self, _: &mut Session) -> Next {
        Next::Refresh
    }

    /// Hides a fleet that is being placed in pass and play, because the tab is being left.
    fn conceal(&mut self) {}

    /// Returns the data to pass to the next page, however the player navigates there.
    fn handover(&self) -> Handover {
        Handover::default()
    }
}

/// Data that one page passes to the next. A page ignores the fields that it does not need.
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

/// A page with no messages, which is its own view.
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

/// Slow work, such as a password hash. It runs after a short delay, so that the browser can first
/// render the busy state. Another tab may write during that delay, so a job must reread what it
/// changes.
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
    /// Runs the job after the browser has rendered the busy state.
    AfterPaint(Job),
}

impl Next {
    pub(super) fn after_paint(job: impl FnOnce(&mut Session) -> Update + 'static) -> Self {
        Self::AfterPaint(Box::new(job))
    }
}

/// A page's `open` returns this if its route should redirect to another.
pub(super) struct Redirect(pub(super) Route);
