//! From an address to a page.

use super::open_game::OpenGame;
use super::pages::OpenPage;
use super::pages::battle::BattlePage;
use super::pages::games::GamesPage;
use super::pages::habits::HabitsPage;
use super::pages::history::HistoryPage;
use super::pages::log_in::LogInPage;
use super::pages::missing::MissingPage;
use super::pages::new_game::NewGamePage;
use super::pages::placing::PlacingPage;
use super::pages::recover::RecoverPage;
use super::pages::register::RegisterPage;
use super::pages::review::ReviewPage;
use super::pages::rounds::RoundsPage;
use super::pages::seals::SealsPage;
use super::pages::settings::SettingsPage;
use super::pages::unlock::UnlockPage;
use super::{HistoryStep, Route, Session, starting};
use crate::battleship::rules::Seat;
use crate::notation::Link;
use crate::storage::{Game, GameId, SavedGame};

/// Why an address does not show the page that it names.
pub(super) enum Instead {
    Redirect(Route),
    Missing(MissingPage),
}

/// The page, and its address once any redirects have been followed.
pub(super) fn open(route: Route, session: &mut Session) -> (Route, OpenPage) {
    session.read_profile();
    if session.player().is_some() {
        // Another tab may have logged in, and left it waiting.
        session.destination = Route::Home;
    }
    match page_at(route.clone(), session) {
        Ok(page) => (route, page),
        Err(Instead::Missing(page)) => (route, page.into()),
        Err(Instead::Redirect(route)) => {
            session.device.show_address(&route, HistoryStep::Replace);
            open(route, session)
        }
    }
}

fn page_at(route: Route, session: &mut Session) -> Result<OpenPage, Instead> {
    let is_member = session.account().is_some();
    Ok(match route {
        Route::Unknown => MissingPage::NoSuchAddress.into(),
        Route::LogIn | Route::Register | Route::Unlock(_) | Route::Recover if is_member => {
            return Err(Instead::Redirect(Route::Home));
        }
        Route::LogIn => LogInPage.into(),
        Route::Register => RegisterPage::open(session).into(),
        Route::Unlock(name) => UnlockPage::open(&name, session)?.into(),
        Route::Recover => RecoverPage.into(),
        Route::Link(_) | Route::Daily | Route::Quick(_) if session.should_offer_login() => {
            log_in_first(route, session)
        }
        Route::Link(code) => linked_page(&code, session)?,
        Route::Daily => return Err(Instead::Redirect(starting::daily_hunt(session))),

        Route::Quick(game) => return Err(Instead::Redirect(starting::quick(game, session))),
        // The rest need a player.
        _ if session.player().is_none() => log_in_first(route, session),
        Route::Home => GamesPage::open(session).into(),
        Route::Rps => NewGamePage::Rps.unless_resumed(session)?.into(),
        Route::Battleship => NewGamePage::Battleship.unless_resumed(session)?.into(),
        Route::PassAndPlay => NewGamePage::PassAndPlay.unless_resumed(session)?.into(),
        Route::Challenge => return Err(Instead::Redirect(starting::challenge(session))),
        Route::Game(id) => game_page(saved_game(&id, session)?, session),
        Route::Seal(id) => SealsPage::open(saved_game(&id, session)?)?.into(),
        Route::Review(id, seat, shot) => review_page(saved_game(&id, session)?, seat, shot)?,
        Route::History(number) => HistoryPage::open(number, session).into(),
        Route::Settings => SettingsPage::open(session).into(),
    })
}

fn log_in_first(destination: Route, session: &mut Session) -> OpenPage {
    session.destination = destination;
    LogInPage.into()
}

fn saved_game(id: &GameId, session: &Session) -> Result<SavedGame, Instead> {
    let found = session.store.game(session.owner(), id).map_err(MissingPage::UnreadableGame);
    found.and_then(|saved| saved.ok_or(MissingPage::NoSuchGame)).map_err(Instead::Missing)
}

fn game_page(SavedGame { id, game, .. }: SavedGame, session: &Session) -> OpenPage {
    match game {
        Game::Rps(game) => RoundsPage::open(OpenGame::new(id, game), session).into(),
        Game::Placing(placing) => PlacingPage::open(OpenGame::new(id, placing)).into(),
        Game::Battle(game) => BattlePage::open(OpenGame::new(id, *game), session).into(),
    }
}

/// Only a finished game has a review, which would otherwise give its secrets away.
fn review_page(saved: SavedGame, seat: Seat, shot: usize) -> Result<OpenPage, Instead> {
    let SavedGame { id, game, .. } = saved;
    let page = match game {
        _ if !game.is_over() => None,
        Game::Rps(game) => Some(HabitsPage::open(id.clone(), &game).into()),
        Game::Battle(game) => ReviewPage::open(Some(id.clone()), *game, seat, shot).map(Into::into),
        Game::Placing(_) => None,
    };
    page.ok_or(Instead::Redirect(Route::Game(id)))
}

fn linked_page(code: &str, session: &mut Session) -> Result<OpenPage, Instead> {
    match Link::read(code).map_err(|error| Instead::Missing(MissingPage::BadLink(error)))? {
        Link::Challenge(fleet) => Err(Instead::Redirect(starting::friend_hunt(fleet, session))),
        Link::Result(hunt) => {
            let review = ReviewPage::open(None, *hunt, Seat::First, 0);
            review.map(Into::into).ok_or(Instead::Redirect(Route::Home))
        }
    }
}
