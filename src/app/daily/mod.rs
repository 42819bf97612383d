//! The daily hunt: one fleet for everyone on each date, and one try at it.

mod ending;
pub(super) mod streak;

pub(crate) use self::ending::{DailyEnding, SPREAD};
use super::pages::missing::MissingPage;
use super::router::Instead;
use super::{Session, starting};
use crate::battleship::game::{BattleshipGame, Setup, SetupKind};
use crate::battleship::odds::par::par;
use crate::calendar::Day;
use crate::notation::daily_fleet;
use crate::storage::{Game, GameId, GameKind};

/// The day's hunt, which is begun if need be. Tomorrow's opens too, as it is today for a friend
/// further east.
pub(super) fn open(day: Day, session: &mut Session) -> Result<GameId, Instead> {
    let today = session.device.today();
    if let Some((id, _)) = hunt_of(day, session).filter(|(id, _)| is_begun(id, session)) {
        return Ok(id);
    }
    if today.after().is_some_and(|tomorrow| day > tomorrow) {
        return Err(Instead::Missing(MissingPage::FutureDaily(day)));
    }
    session.let_anyone_play();
    let setup = Setup::Daily { day, is_late: day < today };
    if let Some((id, _)) = hunt_of(day, session).filter(|(_, hunt)| *hunt.setup() == setup) {
        return Ok(id);
    }
    // One that was only looked at was not begun on its day.
    let id = GameId::daily(day);
    if session.game(&id).is_some() && !is_begun(&id, session) {
        session.store.delete_game(session.owner(), &id);
    }
    Ok(starting::hunt(id, setup, daily_fleet(day), session))
}

/// As `open`, for a player who asks for this day. The last hunt need not be listed if they only looked
/// at it. A tab that is merely catching up must not do this, or two would delete each other's for ever.
pub(super) fn choose(day: Day, session: &mut Session) -> Result<GameId, Instead> {
    let last = session.unfinished(GameKind::Battleship(SetupKind::Daily));
    let id = open(day, session)?;
    if let Some(last) = last.filter(|last| last.id != id && !is_begun(&last.id, session)) {
        session.store.delete_game(session.owner(), &last.id);
    }
    Ok(id)
}

/// Whether this was today's hunt when it was opened, and the day has passed with no move in it.
pub(super) fn has_lapsed(hunt: &BattleshipGame, session: &Session) -> bool {
    let today = session.device.today();
    hunt.moves().is_empty()
        && matches!(*hunt.setup(), Setup::Daily { day, is_late: false } if day < today)
}

pub(super) fn is_begun(id: &GameId, session: &Session) -> bool {
    matches!(session.game(id), Some(Game::Battle(hunt)) if !hunt.moves().is_empty())
}

/// An import can bring a second copy. One that was won stands before one that was given up, and
/// that before one that is under way.
pub(super) fn hunt_of(day: Day, session: &Session) -> Option<(GameId, BattleshipGame)> {
    let id = GameId::daily(day);
    let hunts = id.copies().filter_map(|id| match session.game(&id)? {
        Game::Battle(hunt) => Some((id, *hunt)),
        _ => None,
    });
    hunts.min_by_key(|(_, hunt)| (!streak::extends(hunt), !hunt.is_won(), !hunt.is_over()))
}

pub(super) fn par_of(day: Day) -> u8 {
    par(&daily_fleet(day)).try_into().unwrap_or(u8::MAX)
}

/// For the profile to keep, if this game is a daily hunt that was won.
pub(super) fn par_after(game: &Game) -> Option<(Day, u8)> {
    let Game::Battle(hunt) = game else { return None };
    let Setup::Daily { day, .. } = *hunt.setup() else { return None };
    hunt.is_won().then(|| (day, par_of(day)))
}

/// How a day's hunt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayStanding {
    Open,
    InProgress,
    /// With the shots that it took.
    Sunk(usize),
    GivenUp,
}

impl DayStanding {
    pub(super) fn of(day: Day, session: &Session) -> Self {
        match hunt_of(day, session) {
            Some((_, hunt)) if hunt.is_won() => Self::Sunk(hunt.aims().count()),
            Some((_, hunt)) if hunt.is_over() => Self::GivenUp,
            Some((_, hunt)) if !hunt.moves().is_empty() => Self::InProgress,
            _ => Self::Open,
        }
    }

    pub(crate) fn is_done(self) -> bool {
        matches!(self, Self::Sunk(_) | Self::GivenUp)
    }
}

/// The minutes until there is a hunt to play, unless there is one now.
pub(super) fn wait(session: &Session) -> Option<u16> {
    let is_done = DayStanding::of(session.device.today(), session).is_done();
    is_done.then(|| session.device.minutes_to_midnight())
}
