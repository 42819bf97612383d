//! The routes that start a game or a puzzle. Opening such a route again resumes what it started.

use super::NotShown;
use super::saved::saved_game;
use crate::app::daily;
use crate::app::duels::receiving;
use crate::app::feedback::Notice;
use crate::app::pages::missing::MissingPage;
use crate::app::puzzle_supply;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::starting;
use crate::battleship::game::LinkPurpose;
use crate::battleship::rules::Rules;
use crate::duels::DuelGame;
use crate::notation::Link;
use crate::storage::GameId;

/// Which page to show after a route's command has run.
pub(super) enum Started {
    /// Show the route's own page.
    Nothing,
    /// Redirect to this route.
    Elsewhere(Route),
    /// This game is shown, and the address stays in the address bar.
    Here(GameId),
}

impl Started {
    fn game(id: GameId) -> Self {
        Self::Elsewhere(Route::Game(id))
    }
}

pub(super) fn run(route: &Route, session: &mut Session) -> Result<Started, NotShown> {
    Ok(match route {
        Route::Quick(quick) => {
            starting::quick(*quick, session).map_or(Started::Nothing, Started::game)
        }
        Route::Daily(kind, day) => {
            let day = day.unwrap_or_else(|| session.device.today());
            Started::game(
                daily::open(kind.on(day), session).or(Err(MissingPage::FutureDaily(day)))?,
            )
        }
        Route::Challenge(DuelGame::Battleship(rules)) => {
            Started::game(starting::fleet_for_link(LinkPurpose::Challenge, *rules, session))
        }
        Route::Link(code) => follow_link(read_link(code)?, session),
        Route::Game(id) => start_game_named_by(id, session)?,
        Route::MindTest => Started::Here(starting::mind_test(session)),
        Route::Mission(mission) if session.profile().voyage.is_open(mission) => {
            Started::game(starting::mission(mission, session))
        }
        Route::Mission(mission) => {
            session.feedback.tell(Notice::MissionNotOpen(mission.number()));
            Started::Elsewhere(Route::Voyage)
        }
        Route::Puzzles => {
            puzzle_supply::ensure_current(session);
            Started::Nothing
        }
        Route::PuzzleFrom(id) => {
            puzzle_supply::set_from_battle(&saved_game(id, session)?, session);
            Started::Elsewhere(Route::Puzzles)
        }
        _ => Started::Nothing,
    })
}

pub(super) fn read_link(code: &str) -> Result<Link, MissingPage> {
    Link::read(&Route::Link(code.into()).to_string()).map_err(MissingPage::BadLink)
}

fn follow_link(link: Link, session: &mut Session) -> Started {
    if let Some(sent) = receiving::sent_from_here(&link, session) {
        return Started::game(sent);
    }
    match link {
        Link::Fleet(fleet) => Started::game(receiving::fleet(fleet, session)),
        // A version 1 result is only looked at.
        Link::Hunt(_) => Started::Nothing,
        Link::Challenge(challenge) => {
            let id = receiving::challenge(challenge, session);
            if id.is_duel() { Started::Here(id) } else { Started::game(id) }
        }
        Link::Duel(duel, rematch) => match receiving::role_in(&duel, session) {
            Some(role) => Started::game(receiving::duel(role, *duel, rematch, session)),
            None => Started::Nothing,
        },
    }
}

/// Starts the game if its id fully describes it, as a daily hunt's does. Most ids are random, and
/// start nothing.
fn start_game_named_by(id: &GameId, session: &mut Session) -> Result<Started, MissingPage> {
    if let Some(todays) = daily::in_place_of_lapsed(id, session) {
        return Ok(Started::Elsewhere(todays));
    }
    let is_challenge_under =
        |&rules: &Rules| GameId::fleet_for_link(LinkPurpose::Challenge, rules) == *id;
    let started = if let Some(named) = id.as_daily()
        && !daily::is_begun(id, session)
    {
        daily::open(named, session).or(Err(MissingPage::FutureDaily(named.day)))?
    } else if let Some(Ok(Link::Fleet(fleet))) = id.as_hunt().map(Link::read)
        && session.game(id).is_none()
    {
        receiving::fleet(fleet, session)
    } else if let Some(rules) = Rules::OFFERED.iter().copied().find(is_challenge_under)
        && session.store.game(session.owner(), id) == Ok(None)
    {
        // A challenge's fleet is deleted once its link is made, and Back can still lead to it.
        starting::fleet_for_link(LinkPurpose::Challenge, rules, session)
    } else {
        return Ok(Started::Nothing);
    };
    Ok(if started == *id { Started::Nothing } else { Started::game(started) })
}
