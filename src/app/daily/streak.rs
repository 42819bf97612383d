//! Days in a row on which the daily fleet was sunk.

use super::{DayStanding, hunt_of};
use crate::app::Session;
use crate::battleship::game::{BattleshipGame, Setup};
use crate::calendar::Day;
use crate::storage::Game;

pub(super) fn extends(hunt: &BattleshipGame) -> bool {
    hunt.is_won() && matches!(hunt.setup(), Setup::Daily { is_late: false, .. })
}

/// Until today's hunt is over, yesterday's streak still stands.
pub(in crate::app) fn current(session: &Session) -> usize {
    let today = session.device.today();
    let last = if DayStanding::of(today, session).is_done() { Some(today) } else { today.before() };
    last.map_or(0, |day| up_to(day, session))
}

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
        is_known || hunt_of(day, session).is_some_and(|(_, hunt)| extends(&hunt))
    };
    std::iter::successors(Some(last), |day| day.before()).take_while(is_won).count()
}

/// The streak for the profile to keep, if this finished game is the latest daily hunt that counts.
pub(in crate::app) fn after(game: &Game, session: &Session) -> Option<(Day, u16)> {
    let Game::Battle(hunt) = game else { return None };
    let Setup::Daily { day, is_late: false } = *hunt.setup() else { return None };
    let is_latest = session.profile().streak.is_none_or(|(counted, _)| counted <= day);
    is_latest.then(|| (day, up_to(day, session).try_into().unwrap_or(u16::MAX)))
}

/// `days` are in order.
pub(super) fn longest(days: impl IntoIterator<Item = Day>) -> usize {
    let lengths = days.into_iter().scan((None, 0), |(last, length), day| {
        *length = if *last == day.before() { *length + 1 } else { 1 };
        *last = Some(day);
        Some(*length)
    });
    lengths.max().unwrap_or(0)
}
