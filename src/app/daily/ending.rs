//! The data for a daily hunt's ending: its result, and how it compares with the player's other
//! hunts.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Streak, known_par, sunk_in};
use crate::app::session::Session;
use crate::battleship::coach::HuntScore;
use crate::battleship::game::{BattleshipGame, Daily, DailyKind, Setup};
use crate::battleship::rules::Shot;
use crate::storage::{Game, GameId, Profile, SavedGame};

const BARS: usize = 5;

/// The spread is a histogram of the player's daily hunts of one kind. Each range is one bar, in
/// shots over par. Sonar's scores lie closer together.
fn bars(kind: DailyKind) -> [RangeInclusive<i16>; BARS] {
    match kind {
        DailyKind::Sonar => [i16::MIN..=-1, 0..=0, 1..=1, 2..=2, 3..=i16::MAX],
        DailyKind::Plain => [i16::MIN..=-4, -3..=-1, 0..=0, 1..=3, 4..=i16::MAX],
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct DailyEnding {
    pub(crate) daily: Daily,
    pub(crate) is_late: bool,
    pub(crate) score: HuntScore,
    pub(crate) shots: Vec<Shot>,
    pub(crate) streak: Streak,
    /// How many of the fleets that the player has sunk belong to each bar.
    pub(crate) spread: [usize; BARS],
    /// The bar that this hunt is in, if it was won.
    pub(crate) bar: Option<usize>,
}

impl DailyEnding {
    pub(in crate::app) fn of(
        hunt: &BattleshipGame,
        score: HuntScore,
        session: &Session,
    ) -> Option<Self> {
        let Setup::Daily { daily, is_late } = *hunt.setup() else { return None };
        let profile = session.profile();
        let hunts = saved_hunts(session);
        Some(Self {
            daily,
            is_late,
            score,
            shots: hunt.battle().enemy_board().targeting().shots().to_vec(),
            streak: streak(&hunts, session),
            spread: spread(daily.kind, &hunts, profile),
            bar: if hunt.is_won() { bar_of(daily, hunt, profile) } else { None },
        })
    }

    pub(crate) fn bars(&self) -> [RangeInclusive<i16>; BARS] {
        bars(self.daily.kind)
    }

    pub(in crate::app) fn refresh_streak(&mut self, session: &Session) {
        self.streak = streak(&saved_hunts(session), session);
    }
}

fn saved_hunts(session: &Session) -> Vec<SavedGame> {
    session.store.library_of(session.owner(), GameId::is_daily).games
}

/// The saved hunts are added too, in case the stored ladder lacks some of them.
fn streak(hunts: &[SavedGame], session: &Session) -> Streak {
    let mut ladder = session.profile().ladder.clone();
    ladder.add_missing_games(hunts);
    Streak::of(&ladder.daily_wins, session)
}

fn spread(kind: DailyKind, hunts: &[SavedGame], profile: &Profile) -> [usize; BARS] {
    // A day counts once, even if an import has brought a second copy of its hunt.
    let mut bars = BTreeMap::new();
    for saved in hunts {
        if let Some(daily) = sunk_in(&saved.game)
            && daily.kind == kind
            && let Game::Battle(hunt) = &saved.game
        {
            bars.insert(daily.day, bar_of(daily, hunt, profile));
        }
    }
    let mut spread = [0; BARS];
    for bar in bars.into_values().flatten() {
        spread[bar] += 1;
    }
    spread
}

fn bar_of(daily: Daily, hunt: &BattleshipGame, profile: &Profile) -> Option<usize> {
    let over_par = hunt.aims().count() as i16 - i16::from(known_par(daily, profile));
    bars(daily.kind).iter().position(|bar| bar.contains(&over_par))
}
