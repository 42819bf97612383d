//! What a page is: a model, the messages that change it, and a view for the screen to draw.

use std::convert::Infallible;

use super::{HistoryStep, Refusal, Route, Session};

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

    fn tick(&mut self, _: &mut Session) -> Next {
        Next::Stay
    }

    /// Shows this address too, if it is another part of the same page. Says whether it was.
    fn turn_to(&mut self, _: &Route) -> bool {
        false
    }

    /// Another tab has written to storage.
    fn sync(&mut self, _: &mut Session) -> Next {
        Next::Refresh
    }

    /// The tab is being left. Hides whatever the next person should not see.
    fn conceal(&mut self) {}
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

/// Slow work. It waits for a paint, so it must read again whatever another tab could change.
pub(crate) type Job = Box<dyn FnOnce(&mut Session) -> Update>;

/// What the app does once a page has had its say.
pub(crate) enum Next {
    Stay,
    /// Reads the page from storage again, and leaves the focus and the fields as they are.
    Refresh,
    /// Opens this address as a new page.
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
