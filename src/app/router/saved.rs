//! The page for a saved game, and for its review.

use super::{NotShown, Opened};
use crate::app::open_game::OpenGame;
use crate::app::page::Handover;
use crate::app::pages::OpenPage;
use crate::app::pages::battle::BattlePage;
use crate::app::pages::habits::HabitsPage;
use crate::app::pages::missing::MissingPage;
use crate::app::pages::placing::PlacingPage;
use crate::app::pages::review::ReviewPage;
use crate::app::pages::rounds::RoundsPage;
use crate::app::pages::sent::SentPage;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::battleship::rules::Seat;
use crate::duels::DuelPhase;
use crate::notation::Link;
use crate::storage::{Game, GameId, GameKind, SavedGame};

pub(super) fn saved_game(id: &GameId, session: &Session) -> Result<SavedGame, MissingPage> {
    let found = session.store.game(session.owner(), id).map_err(MissingPage::UnreadableGame)?;
    found.ok_or(MissingPage::NoSuchGame)
}

pub(super) fn game_page(saved: SavedGame, handover: &Handover, session: &Session) -> Opened {
    let address = address_of(&saved);
    let SavedGame { id, game, .. } = saved;
    let page = match game {
        Game::Rps(game) => RoundsPage::against_computer(OpenGame::new(id, game), session).into(),
        Game::RpsDuel(role, duel) => {
            RoundsPage::against_friend(OpenGame::new(id, (role, duel)), session).into()
        }
        Game::Placing(placing) => PlacingPage::open(OpenGame::new(id, placing), session).into(),
        Game::Battle(game) => BattlePage::open(OpenGame::new(id, *game), handover, session).into(),
        Game::Sent(link) => SentPage::open(id, link, session).into(),
    };
    Opened { address, page }
}

/// Returns the URL to show for a game. People share whatever is in the address bar, and a
/// `#/game/ID` URL works only in this browser. So a challenge shows its link instead, both to the
/// host and while a friend plays it. A mind test shows the address that starts one.
fn address_of(saved: &SavedGame) -> Route {
    if let Game::Sent(link) = &saved.game {
        return Route::Link(link.to_notation());
    }
    if saved.game.kind() == GameKind::MindTest && !saved.game.is_over() {
        return Route::MindTest;
    }
    match saved.game.duel() {
        Some((_, duel)) if duel.phase() == DuelPhase::Challenged => {
            Route::Link(Link::Challenge(duel.challenge()).to_notation())
        }
        _ => Route::Game(saved.id.clone()),
    }
}

pub(super) fn review_page(
    saved: SavedGame,
    seat: Seat,
    shot: usize,
    handover: &Handover,
) -> Result<OpenPage, NotShown> {
    let SavedGame { id, game, .. } = saved;
    let back_to_game = NotShown::Redirect(Route::Game(id.clone()));
    // The review of an unfinished game would reveal the hidden fleet or weapon.
    if !game.is_over() {
        return Err(back_to_game);
    }
    match game {
        Game::Rps(game) => Ok(HabitsPage::open(id, game.rounds(), game.setup().opponent()).into()),
        Game::RpsDuel(role, duel) => Ok(HabitsPage::open(id, &duel.rounds(role), None).into()),
        Game::Battle(game) if game.facts().has_review => {
            let page = ReviewPage::open(Some(id), *game, seat, shot).ok_or(back_to_game)?;
            Ok(page.with(handover).into())
        }
        Game::Battle(_) | Game::Placing(_) | Game::Sent(_) => Err(back_to_game),
    }
}
