//! From an address to a page.

mod saved;
mod shared;

use self::saved::{game_page, review_page, saved_game};
use self::shared::{challenge_being_played, linked_page, sent_link, shared_game_page};
use super::pages::OpenPage;
use super::pages::calendar::CalendarPage;
use super::pages::friends::FriendsPage;
use super::pages::games::GamesPage;
use super::pages::history::HistoryPage;
use super::pages::log_in::LogInPage;
use super::pages::missing::MissingPage;
use super::pages::new_game::NewGamePage;
use super::pages::puzzles::{PuzzlesPage, supply};
use super::pages::recover::RecoverPage;
use super::pages::recovery_code::RecoveryCodePage;
use super::pages::register::RegisterPage;
use super::pages::resume::ResumePage;
use super::pages::seals::SealsPage;
use super::pages::settings::SettingsPage;
use super::pages::throws::ThrowsPage;
use super::pages::unlock::UnlockPage;
use super::{HistoryStep, Page, Route, Session, daily, starting};
use crate::battleship::game::Purpose;
use crate::battleship::rules::Rules;
use crate::duels::DuelGame;
use crate::storage::GameId;

/// Why an address does not show the page that it names.
pub(super) enum Instead {
    Redirect(Route),
    /// The page is shown, with this address in the address bar.
    ShowAs(Route, OpenPage),
    Missing(MissingPage),
}

/// The page, and its address once any redirects have been followed.
pub(super) fn open(route: Route, session: &mut Session) -> (Route, OpenPage) {
    session.read_profile();
    if session.player().is_some() && route != Route::RecoveryCode {
        // Another tab may have logged in, and left it waiting.
        session.notes.destination = Route::Home;
    }
    match page_at(route.clone(), session) {
        Ok(page) => (route, page),
        Err(Instead::Missing(page)) => (route, page.into()),
        Err(Instead::ShowAs(route, page)) => {
            session.device.show_address(&route, HistoryStep::Replace);
            (route, page)
        }
        Err(Instead::Redirect(route)) => {
            session.device.show_address(&route, HistoryStep::Replace);
            open(route, session)
        }
    }
}

fn page_at(route: Route, session: &mut Session) -> Result<OpenPage, Instead> {
    let (is_member, is_for_anyone) = (session.account().is_some(), route.is_for_anyone());
    Ok(match route {
        Route::Unknown => MissingPage::NoSuchAddress.into(),
        Route::LogIn | Route::Register | Route::Unlock(_) | Route::Recover if is_member => {
            return Err(Instead::Redirect(Route::Home));
        }
        Route::LogIn => LogInPage.into(),
        Route::Register => RegisterPage::open(session).into(),
        Route::Unlock(name) => UnlockPage::open(&name, session)?.into(),
        Route::Recover => RecoverPage.into(),
        _ if is_for_anyone && session.should_offer_login() => log_in_first(route, session),
        Route::Link(code) => linked_page(&code, session)?,
        Route::Daily(day) => {
            let id = daily::choose(day.unwrap_or_else(|| session.device.today()), session)?;
            return Err(Instead::Redirect(Route::Game(id)));
        }
        Route::Game(id) if daily::has_lapsed_at(&id, session) => {
            return Err(Instead::Redirect(Route::Daily(None)));
        }
        Route::Game(id) if is_for_anyone => shared_game_page(id, session)?,
        Route::Quick(game) => ResumePage::unless_started(game, session)?.into(),
        // The rest need a player.
        _ if session.player().is_none() => log_in_first(route, session),
        Route::Home => GamesPage::open(session).into(),
        Route::RecoveryCode => RecoveryCodePage::open(session)?.into(),
        Route::Rps => NewGamePage::Rps.unless_resumed(session)?.into(),
        Route::Battleship => NewGamePage::Battleship.unless_resumed(session)?.into(),
        Route::PassAndPlay => NewGamePage::PassAndPlay.unless_resumed(session)?.into(),
        Route::Challenge(DuelGame::Battleship(rules)) => {
            let placing = starting::fleet_for_link(Purpose::Challenge, rules, session);
            return Err(Instead::Redirect(placing));
        }
        Route::Challenge(DuelGame::Rps) => ThrowsPage::open(None, session).into(),
        Route::RematchThrows(duel) => ThrowsPage::open(Some(duel), session).into(),
        Route::Friends => FriendsPage::open(session).into(),
        Route::Calendar(month) => CalendarPage::open(month, session).into(),
        Route::Game(id) => own_game_page(&id, session)?,
        Route::Seal(id) => SealsPage::open(saved_game(&id, session)?)?.into(),
        Route::Review(id, seat, shot) => review_page(saved_game(&id, session)?, seat, shot)?,
        Route::Trial(ref id, seat, _) => {
            let mut page = review_page(saved_game(id, session)?, seat, 0)?;
            if let OpenPage::Review(review) = &mut page {
                review.turn_to(&route);
            }
            page
        }
        Route::PuzzleFrom(id) => {
            supply::set_from_battle(&saved_game(&id, session)?, session);
            return Err(Instead::Redirect(Route::Puzzles));
        }
        Route::History(number) => HistoryPage::open(number, session).into(),
        Route::Puzzles => PuzzlesPage::open(session).into(),
        Route::Settings => SettingsPage::open(session).into(),
    })
}

fn own_game_page(id: &GameId, session: &mut Session) -> Result<OpenPage, Instead> {
    // A challenge's fleet goes once its link is made, and Back can still lead to it.
    let is_its_fleet = |&rules: &Rules| GameId::fleet_for_link(Purpose::Challenge, rules) == *id;
    if let Some(rules) = Rules::ALL.into_iter().find(is_its_fleet)
        && session.store.game(session.owner(), id) == Ok(None)
    {
        return Err(Instead::Redirect(Route::Challenge(DuelGame::Battleship(rules))));
    }
    let saved = saved_game(id, session)?;
    if let Some(link) = challenge_being_played(&saved.game) {
        return Err(Instead::Redirect(Route::Link(link.write())));
    }
    match sent_link(&saved.game) {
        Some(link) => Err(Instead::ShowAs(link, game_page(saved, session))),
        None => Ok(game_page(saved, session)),
    }
}

fn log_in_first(destination: Route, session: &mut Session) -> OpenPage {
    // A code is never shown to whoever logs in next.
    session.notes.destination =
        if destination == Route::RecoveryCode { Route::Home } else { destination };
    LogInPage.into()
}
