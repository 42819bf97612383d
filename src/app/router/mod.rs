//! Opens the page for a route, in three steps.
//!
//! 1. If the route needs a player and nobody is logged in, the login page is shown instead.
//! 2. `commands` runs the few routes that start a game or a puzzle. Only this step writes.
//! 3. `reading` opens the page, from what is stored.

mod commands;
mod reading;
mod saved;

use self::commands::Started;
use super::pages::log_in::LogInPage;
use super::pages::missing::MissingPage;
use crate::app::page::{Handover, Redirect};
use crate::app::pages::OpenPage;
use crate::app::route::Route;
use crate::app::session::Session;

pub(super) struct Opened {
    /// What the address bar should show, now that any redirects have been followed.
    pub(super) address: Route,
    pub(super) page: OpenPage,
}

/// Why an address does not show the page that it names.
enum NotShown {
    Redirect(Route),
    Missing(MissingPage),
}

impl From<Redirect> for NotShown {
    fn from(Redirect(route): Redirect) -> Self {
        Self::Redirect(route)
    }
}

impl From<MissingPage> for NotShown {
    fn from(page: MissingPage) -> Self {
        Self::Missing(page)
    }
}

pub(super) fn open(route: Route, handover: &Handover, session: &mut Session) -> Opened {
    if must_log_in(&route, session) {
        // A recovery code is never shown to whoever logs in next.
        let is_private = route == Route::RecoveryCode;
        session.notes.destination = if is_private { Route::Home } else { route.clone() };
        return Opened { address: route, page: LogInPage::open(handover).into() };
    }
    if session.player().is_some() && route != Route::RecoveryCode {
        // Someone has logged in, perhaps in another tab, so the saved destination is no longer
        // needed.
        session.notes.destination = Route::Home;
    }
    match start_and_read(&route, handover, session) {
        Ok(opened) => opened,
        Err(NotShown::Missing(page)) => Opened { address: route, page: page.into() },
        Err(NotShown::Redirect(other)) => open(other, handover, session),
    }
}

fn must_log_in(route: &Route, session: &Session) -> bool {
    if session.player().is_some() || route.is_account_access() || *route == Route::Unknown {
        return false;
    }
    // A game for anyone starts as the guest, unless there are accounts that it might be meant for.
    !route.is_for_anyone() || !session.store.account_names().is_empty()
}

fn start_and_read(
    route: &Route,
    handover: &Handover,
    session: &mut Session,
) -> Result<Opened, NotShown> {
    match commands::run(route, session)? {
        Started::Nothing => reading::open(route, handover, session),
        Started::Elsewhere(other) => Err(NotShown::Redirect(other)),
        Started::Here(id) => {
            let opened = reading::open(&Route::Game(id), handover, session)?;
            Ok(Opened { address: route.clone(), ..opened })
        }
    }
}
