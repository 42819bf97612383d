//! Days in a row on which the daily fleet was sunk.

use super::Session;
use crate::battleship::game::Setup;
use crate::battleship::rules::Seat;
use crate::calendar::Day;
use crate::storage::{Game, GameId};

/// Up to and including `last`.
pub(super) fn up_to(last: Day, session: &Session) -> usize {
    let mut streak = 0;
    for day in std::iter::successors(Some(last), |day| day.before()) {
        match session.profile().streak {
            Some((counted, length)) if counted == day => return streak + usize::from(length),
            _ if winner(day, session) == Some(Seat::First) => streak += 1,
            _ => break,
        }
    }
    streak
}

/// The streak for the profile to keep, if this finished game is a daily hunt.
pub(super) fn after(game: &Game, session: &mut Session) -> Option<(Day, u16)> {
    let Game::Battle(hunt) = game else { return None };
    let Setup::Daily(day) = *hunt.setup() else { return None };
    session.read_profile();
    Some((day, up_to(day, session).try_into().unwrap_or(u16::MAX)))
}

/// `None` until that day's hunt is over.
pub(super) fn winner(day: Day, session: &Session) -> Option<Seat> {
    match session.store.game(session.owner(), &GameId::daily(day)).ok()??.game {
        Game::Battle(hunt) => hunt.battle().winner(),
        Game::Rps(_) | Game::Placing(_) => None,
    }
}
