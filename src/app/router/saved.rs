//! The page for a saved game, and for its review.

use super::Instead;
use crate::app::open_game::OpenGame;
use crate::app::pages::OpenPage;
use crate::app::pages::battle::BattlePage;
use crate::app::pages::habits::HabitsPage;
use crate::app::pages::missing::MissingPage;
use crate::app::pages::placing::PlacingPage;
use crate::app::pages::review::ReviewPage;
use crate::app::pages::rounds::RoundsPage;
use crate::app::pages::sent::SentPage;
use crate::app::{Route, Session, duels};
use crate::battleship::rules::Seat;
use crate::storage::{Game, GameId, SavedGame};

pub(super) fn saved_game(id: &GameId, session: &Session) -> Result<SavedGame, Instead> {
    let found = session.store.game(session.owner(), id).map_err(MissingPage::UnreadableGame);
    found.and_then(|saved| saved.ok_or(MissingPage::NoSuchGame)).map_err(Instead::Missing)
}

pub(super) fn game_page(
    SavedGame { id, played, game, .. }: SavedGame,
    session: &mut Session,
) -> OpenPage {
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

/// Only a finished game has a review, which would otherwise give its secrets away.
pub(super) fn review_page(saved: SavedGame, seat: Seat, shot: usize) -> Result<OpenPage, Instead> {
    let SavedGame { id, game, .. } = saved;
    let page = match game {
        _ if !game.is_over() => None,
        Game::Rps(game) => {
            Some(HabitsPage::open(id.clone(), game.rounds(), Some(game.opponent())).into())
        }
        Game::RpsDuel(role, duel) => {
            Some(HabitsPage::open(id.clone(), &duel.rounds(role), None).into())
        }
        Game::Battle(game) if !game.setup().has_review() => None,
        Game::Battle(game) => ReviewPage::open(Some(id.clone()), *game, seat, shot).map(Into::into),
        Game::Placing(_) | Game::Sent(_) => None,
    };
    page.ok_or(Instead::Redirect(Route::Game(id)))
}
