//! The addresses that work in any browser: a friend's link, and a hunt that its id describes.

use super::Instead;
use super::saved::{game_page, saved_game};
use crate::app::duels::receiving;
use crate::app::pages::OpenPage;
use crate::app::pages::missing::MissingPage;
use crate::app::pages::review::ReviewPage;
use crate::app::pages::who::WhoPage;
use crate::app::{Route, Session, daily};
use crate::battleship::rules::Seat;
use crate::duels::DuelPhase;
use crate::notation::Link;
use crate::storage::{Game, GameId};

pub(super) fn linked_page(code: &str, session: &mut Session) -> Result<OpenPage, Instead> {
    let link = Link::read(&Route::Link(code.into()).to_string());
    let link = link.map_err(|error| Instead::Missing(MissingPage::BadLink(error)))?;
    if let Some(sent) = receiving::sent_from_here(&link, session) {
        return Err(Instead::Redirect(Route::Game(sent)));
    }
    let id = match link {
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

/// A daily hunt, or that of a version 1 link. Its id says what to hunt, so its address begins it.
pub(super) fn shared_game_page(id: GameId, session: &mut Session) -> Result<OpenPage, Instead> {
    let found = match (id.as_daily(), id.as_hunt().map(Link::read)) {
        (Some(day), _) if !daily::is_begun(&id, session) => daily::open(day, session)?,
        (_, Some(Ok(Link::Fleet(fleet)))) if session.game(&id).is_none() => {
            receiving::fleet(fleet, session)
        }
        _ => id.clone(),
    };
    if found != id {
        return Err(Instead::Redirect(Route::Game(found)));
    }
    Ok(game_page(saved_game(&id, session)?, session))
}

/// People send on whatever is in the address bar, so a challenge's page has its link there.
pub(super) fn sent_link(game: &Game) -> Option<Route> {
    let Game::Sent(link) = game else { return None };
    Some(Route::Link(link.write()))
}

/// While a friend plays a challenge, the address bar has its link, which works for anyone.
pub(super) fn challenge_being_played(game: &Game) -> Option<Link> {
    let (_, duel) = game.duel().filter(|(_, duel)| duel.phase() == DuelPhase::Challenged)?;
    Some(Link::Challenge(duel.challenge()))
}
