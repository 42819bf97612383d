//! The daily hunt: one fleet for everyone on each date, and one try at it.

mod ending;
mod streak;

pub(crate) use self::ending::{DailyEnding, SPREAD};
pub(crate) use self::streak::Streak;
use crate::app::session::Session;
use crate::app::starting;
use crate::battleship::game::{BattleshipGame, Setup};
use crate::battleship::odds::par::par;
use crate::calendar::Day;
use crate::notation::daily_fleet;
use crate::storage::{Game, GameId, Profile};

/// The day is later than tomorrow.
pub(super) struct NotOutYet;

/// The day's hunt, which is begun if need be. Tomorrow's opens too, as it is today for a friend
/// further east.
pub(super) fn open(day: Day, session: &mut Session) -> Result<GameId, NotOutYet> {
    let today = session.device.today();
    if let Some((id, _)) = hunt_of(day, session).filter(|(_, hunt)| hunt.is_begun()) {
        return Ok(id);
    }
    if today.after().is_some_and(|tomorrow| day > tomorrow) {
        return Err(NotOutYet);
    }
    session.let_anyone_play();
    let setup = Setup::Daily { day, is_late: day < today };
    let Some((id, hunt)) = hunt_of(day, session) else {
        return Ok(starting::hunt(GameId::daily(day), setup, daily_fleet(day), session));
    };
    // A hunt begins with its first shot, so until then `is_late` is updated to match today's date.
    // Any hints already taken still count.
    if !hunt.is_begun()
        && *hunt.setup() != setup
        && let Some(hunt) = hunt.with_setup(setup)
    {
        starting::add(id.clone(), hunt.into(), session);
    }
    Ok(id)
}

/// Whether this hunt was opened on its own day, and that day has passed with no shot fired. Such a
/// hunt stays saved, so that a restored tab can be redirected to today's hunt, while a player who
/// asks for that past day can still play it.
pub(super) fn has_lapsed(hunt: &BattleshipGame, session: &Session) -> bool {
    let Setup::Daily { day, is_late: false } = *hunt.setup() else { return false };
    !hunt.is_begun() && day < session.device.today()
}

pub(super) fn has_lapsed_at(id: &GameId, session: &Session) -> bool {
    id.is_daily()
        && matches!(session.game(id), Some(Game::Battle(hunt)) if has_lapsed(&hunt, session))
}

pub(super) fn is_begun(id: &GameId, session: &Session) -> bool {
    matches!(session.game(id), Some(Game::Battle(hunt)) if hunt.is_begun())
}

/// The day of a daily hunt, unless that is today.
pub(super) fn other_day(hunt: &BattleshipGame, session: &Session) -> Option<Day> {
    let Setup::Daily { day, .. } = *hunt.setup() else { return None };
    (day != session.device.today()).then_some(day)
}

/// Returns the day's hunt. An import can add a second copy, and then the most advanced one is used.
pub(super) fn hunt_of(day: Day, session: &Session) -> Option<(GameId, BattleshipGame)> {
    let id = GameId::daily(day);
    let hunts = id.copies().filter_map(|id| match session.game(&id)? {
        Game::Battle(hunt) => Some((id, *hunt)),
        _ => None,
    });
    hunts.min_by_key(|(_, hunt)| {
        let is_late = matches!(hunt.setup(), Setup::Daily { is_late: true, .. });
        (!hunt.is_won(), !hunt.is_over(), !hunt.is_begun(), is_late)
    })
}

pub(super) fn par_of(day: Day) -> u8 {
    par(&daily_fleet(day)).try_into().unwrap_or(u8::MAX)
}

/// The par that the profile has kept, or else one that is found now.
pub(super) fn known_par(day: Day, profile: &Profile) -> u8 {
    profile.pars.get(&day).copied().unwrap_or_else(|| par_of(day))
}

/// The day, if this game is a daily hunt that was won.
pub(super) fn day_sunk_in(game: &Game) -> Option<Day> {
    let Game::Battle(hunt) = game else { return None };
    let Setup::Daily { day, .. } = *hunt.setup() else { return None };
    hunt.is_won().then_some(day)
}

/// How a day's hunt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayStatus {
    Open,
    InProgress,
    /// The fleet was sunk in so many shots.
    Sunk(usize),
    GivenUp,
}

impl DayStatus {
    pub(super) fn of(day: Day, session: &Session) -> Self {
        match hunt_of(day, session) {
            Some((_, hunt)) if hunt.is_won() => Self::Sunk(hunt.aims().count()),
            Some((_, hunt)) if hunt.is_over() => Self::GivenUp,
            Some((_, hunt)) if hunt.is_begun() => Self::InProgress,
            _ => Self::Open,
        }
    }

    pub(crate) fn is_done(self) -> bool {
        matches!(self, Self::Sunk(_) | Self::GivenUp)
    }
}

/// The minutes until there is a hunt to play, unless there is one now.
pub(super) fn minutes_to_next(session: &Session) -> Option<u16> {
    let is_done = DayStatus::of(session.device.today(), session).is_done();
    is_done.then(|| session.device.minutes_to_midnight())
}
