//! Days in a row on which the daily fleet was sunk.

use super::Session;
use crate::battleship::game::Setup;
use crate::battleship::rules::Seat;
use crate::calendar::Day;
use crate::storage::{Game, GameId};

/// Up to and including `last`. The profile vouches for days whose hunts may have stayed in a backup,
/// and the hunts for days that an import has filled in since.
pub(super) fn up_to(last: Day, session: &Session) -> usize {
    let mut known_wins = 0;
    let is_won = |&day: &Day| {
        if let Some((counted, length)) = session.profile().streak
            && counted == day
        {
            known_wins = length;
        }
        let is_known = known_wins > 0;
        known_wins = known_wins.saturating_sub(1);
        is_known || result(day, session).is_some_and(|result| result.is_won)
    };
    std::iter::successors(Some(last), |day| day.before()).take_while(is_won).count()
}

/// The streak for the profile to keep, if this finished game is a daily hunt.
pub(super) fn after(game: &Game, session: &Session) -> Option<(Day, u16)> {
    let Game::Battle(hunt) = game else { return None };
    let Setup::Daily(day) = *hunt.setup() else { return None };
    Some((day, up_to(day, session).try_into().unwrap_or(u16::MAX)))
}

pub(super) struct DailyResult {
    pub(super) id: GameId,
    pub(super) is_won: bool,
}

/// `None` until that day's hunt is over. An import can bring a second copy, and a won one counts.
pub(super) fn result(day: Day, session: &Session) -> Option<DailyResult> {
    let mut best = None;
    for id in GameId::daily(day).copies() {
        let Ok(Some(saved)) = session.store.game(session.owner(), &id) else { continue };
        let Game::Battle(hunt) = saved.game else { continue };
        match hunt.battle().winner() {
            Some(Seat::First) => return Some(DailyResult { id, is_won: true }),
            Some(Seat::Second) => best = best.or(Some(DailyResult { id, is_won: false })),
            None => {}
        }
    }
    best
}
