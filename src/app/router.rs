//! From an address to a page.

use super::duels::receiving;
use super::open_game::OpenGame;
use super::pages::OpenPage;
use super::pages::battle::BattlePage;
use super::pages::calendar::CalendarPage;
use super::pages::friends::FriendsPage;
use super::pages::games::GamesPage;
use super::pages::habits::HabitsPage;
use super::pages::history::HistoryPage;
use super::pages::log_in::LogInPage;
use super::pages::missing::MissingPage;
use super::pages::new_game::NewGamePage;
use super::pages::placing::PlacingPage;
use super::pages::puzzles::PuzzlesPage;
use super::pages::recover::RecoverPage;
use super::pages::register::RegisterPage;
use super::pages::review::ReviewPage;
use super::pages::rounds::RoundsPage;
use super::pages::seals::SealsPage;
use super::pages::sent::SentPage;
use super::pages::settings::SettingsPage;
use super::pages::throws::ThrowsPage;
use super::pages::unlock::UnlockPage;
use super::pages::who::WhoPage;
use super::{HistoryStep, Route, Session, daily, duels, starting};
use crate::battleship::game::Purpose;
use crate::battleship::rules::Seat;
use crate::duels::{DuelGame, Phase};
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
            let id = daily::open(day.unwrap_or_else(|| session.device.today()), session)?;
            return Err(Instead::Redirect(Route::Game(id)));
        }
        Route::Game(id) if is_for_anyone => shared_game_page(id, session)?,
        Route::Quick(game) => return Err(Instead::Redirect(starting::quick(game, session))),
        // The rest need a player.
        _ if session.player().is_none() => log_in_first(route, session),
        Route::Home => GamesPage::open(session).into(),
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
        Route::Game(id) => {
            let saved = saved_game(&id, session)?;
            match challenge_being_played(&saved.game) {
                Some(link) => return Err(Instead::Redirect(Route::Link(link.write()))),
                None => game_page(saved, session),
            }
        }
        Route::Seal(id) => SealsPage::open(saved_game(&id, session)?)?.into(),
        Route::Review(id, seat, shot) => {
            review_page(saved_game(&id, session)?, seat, shot, session)?
        }
        Route::History(number) => HistoryPage::open(number, session).into(),
        Route::Puzzles => PuzzlesPage::open(session).into(),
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

fn game_page(SavedGame { id, played, game, .. }: SavedGame, session: &mut Session) -> OpenPage {
    match game {
        Game::Rps(game) => RoundsPage::against_computer(OpenGame::new(id, game), session).into(),
        Game::RpsDuel(role, duel) => {
            RoundsPage::against_friend(OpenGame::new(id, (role, duel)), session).into()
        }
        Game::Placing(placing) => PlacingPage::open(OpenGame::new(id, placing), session).into(),
        Game::Battle(game) => BattlePage::open(OpenGame::new(id, *game), session).into(),
        Game::Sent(link) => SentPage::open(id, played, link, &duels::entries(session)).into(),
    }
}

/// A daily hunt, or that of a version 1 link. Its id says what to hunt, so its address begins it.
fn shared_game_page(id: GameId, session: &mut Session) -> Result<OpenPage, Instead> {
    let found = match (id.as_daily(), id.as_hunt().map(Link::read)) {
        (Some(day), _) if !daily::is_begun(&id, session) => daily::open(day, session)?,
        (_, Some(Ok(Link::Fleet(fleet)))) => receiving::fleet(fleet, session),
        _ => id.clone(),
    };
    if found != id {
        return Err(Instead::Redirect(Route::Game(found)));
    }
    Ok(game_page(saved_game(&id, session)?, session))
}

/// While a friend plays a challenge, the address bar has its link, which works for anyone.
fn challenge_being_played(game: &Game) -> Option<Link> {
    let (_, duel) = game.duel().filter(|(_, duel)| duel.phase() == Phase::Challenged)?;
    Some(Link::Challenge(duel.challenge()))
}

/// Only a finished game has a review, which would otherwise give its secrets away.
fn review_page(
    saved: SavedGame,
    seat: Seat,
    shot: usize,
    session: &Session,
) -> Result<OpenPage, Instead> {
    let SavedGame { id, game, .. } = saved;
    let page = match game {
        _ if !game.is_over() => None,
        Game::Rps(game) => {
            Some(HabitsPage::open(id.clone(), game.rounds(), Some(game.opponent()), session).into())
        }
        Game::RpsDuel(role, duel) => {
            Some(HabitsPage::open(id.clone(), &duel.rounds(role), None, session).into())
        }
        Game::Battle(game) => ReviewPage::open(Some(id.clone()), *game, seat, shot).map(Into::into),
        Game::Placing(_) | Game::Sent(_) => None,
    };
    page.ok_or(Instead::Redirect(Route::Game(id)))
}

fn linked_page(code: &str, session: &mut Session) -> Result<OpenPage, Instead> {
    let link = Link::read(&Route::Link(code.into()).to_string());
    let id = match link.map_err(|error| Instead::Missing(MissingPage::BadLink(error)))? {
        Link::Fleet(fleet) => receiving::fleet(fleet, session),
        Link::Hunt(hunt) => {
            let review = ReviewPage::open(None, *hunt, Seat::First, 0);
            return review.map(Into::into).ok_or(Instead::Redirect(Route::Home));
        }
        Link::Challenge(challenge) => {
            let saved = saved_game(&receiving::challenge(challenge, session), session)?;
            if saved.game.duel().is_some() {
                return Ok(game_page(saved, session));
            }
            saved.id
        }
        Link::Duel(duel, rematch) => match receiving::role_in(&duel, session) {
            Some(role) => receiving::duel(role, *duel, rematch, session),
            None => return Ok(WhoPage::open(*duel, rematch).into()),
        },
    };
    Err(Instead::Redirect(Route::Game(id)))
}
