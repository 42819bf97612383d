//! The daily hunts: a fleet of each kind for everyone on each date, and one try at it.

mod ending;
mod streak;

pub(crate) use self::ending::DailyEnding;
pub(crate) use self::streak::Streak;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::app::starting;
use crate::battleship::game::{BattleshipGame, Daily, DailyKind, Setup};
use crate::battleship::odds::par::par;
use crate::calendar::Day;
use crate::notation::daily_fleet;
use crate::storage::{Game, GameId, Profile};

/// A shared result has one sign for each shot: a miss, a hit or a sinking.
pub(crate) const PLAIN_SHOT_SIGNS: [char; 3] = ['🟦', '🟨', '🟥'];
pub(crate) const SONAR_SHOT_SIGNS: [char; 3] = ['🔵', '🔶', '💥'];

/// The day is later than tomorrow.
pub(super) struct NotOutYet;

/// The day's hunt, which is begun if need be. Tomorrow's opens too, as it is today for a friend
/// further east.
pub(super) fn open(daily: Daily, session: &mut Session) -> Result<GameId, NotOutYet> {
    let day = daily.day;
    let today = session.device.today();
    if let Some((id, _)) = hunt_of(daily, session).filter(|(_, hunt)| hunt.is_begun()) {
        return Ok(id);
    }
    if today.after().is_some_and(|tomorrow| day > tomorrow) {
        return Err(NotOutYet);
    }
    session.let_anyone_play();
    let setup = Setup::Daily { daily, is_late: day < today };
    let Some((id, hunt)) = hunt_of(daily, session) else {
        return Ok(starting::hunt(GameId::daily(daily), setup, daily_fleet(daily), session));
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
    let Setup::Daily { daily, is_late: false } = *hunt.setup() else { return false };
    !hunt.is_begun() && daily.day < session.device.today()
}

/// Gives the route to today's hunt, if the one that has this id has lapsed.
pub(super) fn in_place_of_lapsed(id: &GameId, session: &Session) -> Option<Route> {
    if !id.is_daily() {
        return None;
    }
    let Game::Battle(hunt) = session.game(id)? else { return None };
    has_lapsed(&hunt, session).then(|| todays_route(&hunt))
}

/// The route to today's hunt of the same kind as this one.
pub(super) fn todays_route(hunt: &BattleshipGame) -> Route {
    Route::Daily(hunt.facts().daily.map_or(DailyKind::FEATURED, |daily| daily.kind), None)
}

pub(super) fn is_begun(id: &GameId, session: &Session) -> bool {
    matches!(session.game(id), Some(Game::Battle(hunt)) if hunt.is_begun())
}

/// The day of a daily hunt, unless that is today.
pub(super) fn other_day(hunt: &BattleshipGame, session: &Session) -> Option<Day> {
    let day = hunt.facts().daily?.day;
    (day != session.device.today()).then_some(day)
}

/// Returns the day's hunt. An import can add a second copy, and then the most advanced one is used.
pub(super) fn hunt_of(daily: Daily, session: &Session) -> Option<(GameId, BattleshipGame)> {
    let id = GameId::daily(daily);
    let hunts = id.copies().filter_map(|id| match session.game(&id)? {
        Game::Battle(hunt) => Some((id, *hunt)),
        _ => None,
    });
    hunts.min_by_key(|(_, hunt)| {
        let is_late = matches!(hunt.setup(), Setup::Daily { is_late: true, .. });
        (!hunt.is_won(), !hunt.is_over(), !hunt.is_begun(), is_late)
    })
}

/// The hunt's par, if it is fixed or the profile has kept it.
pub(super) fn kept_par(daily: Daily, profile: &Profile) -> Option<u8> {
    daily.kind.fixed_par().or(profile.pars.get(&daily.day).copied())
}

/// Finding a par simulates a whole game, so that is done only if none is kept.
pub(super) fn known_par(daily: Daily, profile: &Profile) -> u8 {
    let find = || par(&daily_fleet(daily)).try_into().unwrap_or(u8::MAX);
    kept_par(daily, profile).unwrap_or_else(find)
}

/// Names the daily hunt, if this game is one that was won.
pub(super) fn sunk_in(game: &Game) -> Option<Daily> {
    let Game::Battle(hunt) = game else { return None };
    if hunt.is_won() { hunt.facts().daily } else { None }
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
    pub(super) fn of(daily: Daily, session: &Session) -> Self {
        match hunt_of(daily, session) {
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

/// The minutes until there is a hunt of this kind to play, unless there is one now.
pub(super) fn minutes_to_next(kind: DailyKind, session: &Session) -> Option<u16> {
    let is_done = DayStatus::of(kind.on(session.device.today()), session).is_done();
    is_done.then(|| session.device.minutes_to_midnight())
}
