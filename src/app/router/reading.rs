//! The page that an address names. The session is only borrowed for reading, so nothing is written.

use super::commands::read_link;
use super::saved::{game_page, review_page, saved_game};
use super::{NotShown, Opened};
use crate::app::page::{Handover, Page};
use crate::app::pages::OpenPage;
use crate::app::pages::calendar::CalendarPage;
use crate::app::pages::friends::FriendsPage;
use crate::app::pages::games::GamesPage;
use crate::app::pages::history::HistoryPage;
use crate::app::pages::log_in::LogInPage;
use crate::app::pages::missing::MissingPage;
use crate::app::pages::new_game::NewGamePage;
use crate::app::pages::progress::ProgressPage;
use crate::app::pages::puzzles::PuzzlesPage;
use crate::app::pages::recover::RecoverPage;
use crate::app::pages::recovery_code::RecoveryCodePage;
use crate::app::pages::register::RegisterPage;
use crate::app::pages::resume::ResumePage;
use crate::app::pages::review::ReviewPage;
use crate::app::pages::seals::SealsPage;
use crate::app::pages::settings::SettingsPage;
use crate::app::pages::throws::ThrowsPage;
use crate::app::pages::unlock::UnlockPage;
use crate::app::pages::voyage::VoyagePage;
use crate::app::pages::who::WhoPage;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::battleship::rules::Seat;
use crate::duels::DuelGame;
use crate::notation::Link;

pub(super) fn open(
    route: &Route,
    handover: &Handover,
    session: &Session,
) -> Result<Opened, NotShown> {
    if route.is_account_access() && session.account().is_some() {
        return Err(NotShown::Redirect(Route::Home));
    }
    let page = match route {
        Route::LogIn => LogInPage::open(handover).into(),
        Route::Register => RegisterPage::open(handover, session).into(),
        Route::Unlock(name) => UnlockPage::open(name, session)?.into(),
        Route::Recover => RecoverPage::open(handover).into(),
        Route::RecoveryCode => RecoveryCodePage::open(session)?.into(),
        Route::Home => GamesPage::open(session).into(),
        Route::Rps => NewGamePage::Rps.unless_resumed(session)?.into(),
        Route::Battleship => NewGamePage::Battleship.unless_resumed(session)?.into(),
        Route::PassAndPlay => NewGamePage::PassAndPlay.unless_resumed(session)?.into(),
        Route::Quick(quick) => ResumePage::open(*quick, session)?.into(),
        Route::Challenge(DuelGame::Rps) => ThrowsPage::open(None, session).into(),
        Route::RematchThrows(duel) => ThrowsPage::open(Some(*duel), session).into(),
        Route::Link(code) => unsaved_link_page(read_link(code)?)?,
        Route::Friends => FriendsPage::open(session).into(),
        Route::Calendar(kind, month) => CalendarPage::open(*kind, *month, session).into(),
        Route::Game(id) => return Ok(game_page(saved_game(id, session)?, handover, session)),
        Route::Seal(id) => SealsPage::open(saved_game(id, session)?)?.into(),
        Route::Review(id, seat, shot) => {
            review_page(saved_game(id, session)?, *seat, *shot, handover)?
        }
        Route::Trial(id, seat, _) => {
            let mut page = review_page(saved_game(id, session)?, *seat, 0, handover)?;
            if let OpenPage::Review(review) = &mut page {
                review.turn_to(route);
            }
            page
        }
        Route::History(number) => HistoryPage::open(*number, session).into(),
        Route::Progress => ProgressPage::open(session).into(),
        Route::Puzzles => PuzzlesPage::open(session).ok_or(MissingPage::NoSuchAddress)?.into(),
        Route::Voyage => VoyagePage::open(session).into(),
        Route::Settings => SettingsPage::open(session).into(),
        // `commands` redirects all of these except `Unknown`, so they do not reach this point.
        Route::Unknown
        | Route::Daily(..)
        | Route::Challenge(DuelGame::Battleship(_))
        | Route::MindTest
        | Route::Mission(_)
        | Route::PuzzleFrom(_) => MissingPage::NoSuchAddress.into(),
    };
    Ok(Opened { address: route.clone(), page })
}

/// The page for a link that has led to no saved game.
fn unsaved_link_page(link: Link) -> Result<OpenPage, NotShown> {
    let page = match link {
        Link::Hunt(hunt) => ReviewPage::open(None, *hunt, Seat::First, 0).map(OpenPage::from),
        Link::Duel(duel, rematch) => Some(WhoPage::open(*duel, rematch).into()),
        Link::Fleet(_) | Link::Challenge(_) => None,
    };
    page.ok_or(NotShown::Redirect(Route::Home))
}
