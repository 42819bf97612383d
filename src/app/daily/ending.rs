//! What a finished daily hunt has to show: its result, and how it sits among the others.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{Streak, par_of};
use crate::app::{Session, ladder};
use crate::battleship::coach::HuntScore;
use crate::battleship::game::{BattleshipGame, Setup};
use crate::battleship::rules::Shot;
use crate::calendar::Day;
use crate::storage::{Game, GameId, SavedGame};

/// The shots over par that each bar of the spread stands for.
pub(crate) const SPREAD: [RangeInclusive<i16>; 5] =
    [i16::MIN..=-4, -3..=-1, 0..=0, 1..=3, 4..=i16::MAX];

#[derive(Clone, PartialEq)]
pub(crate) struct DailyEnding {
    pub(crate) day: Day,
    pub(crate) is_late: bool,
    pub(crate) score: HuntScore,
    pub(crate) shots: Vec<Shot>,
    pub(crate) streak: Streak,
    /// The fleets sunk, in each bar.
    pub(crate) spread: [usize; SPREAD.len()],
    /// This hunt's, if it was won.
    pub(crate) bar: Option<usize>,
}

impl DailyEnding {
    pub(in crate::app) fn of(
        hunt: &BattleshipGame,
        score: HuntScore,
        session: &mut Session,
    ) -> Option<Self> {
        let Setup::Daily { day, is_late } = *hunt.setup() else { return None };
        let hunts = saved_hunts(session);
        let streak = streak(&hunts, session);
        let won = won_hunts(hunts);
        let mut spread = [0; SPREAD.len()];
        learn_pars(won.keys().copied(), session);
        let bar_of = |day: &Day, hunt: &BattleshipGame| {
            let over = hunt.aims().count() as i16 - i16::from(*session.profile().pars.get(day)?);
            SPREAD.iter().position(|bar| bar.contains(&over))
        };
        won.iter().filter_map(|(day, hunt)| bar_of(day, hunt)).for_each(|bar| spread[bar] += 1);
        Some(Self {
            day,
            is_late,
            score,
            shots: hunt.battle().enemy_board().targeting().shots().to_vec(),
            streak,
            spread,
            bar: bar_of(&day, hunt).filter(|_| hunt.is_won()),
        })
    }

    pub(in crate::app) fn refresh_streak(&mut self, session: &mut Session) {
        self.streak = streak(&saved_hunts(session), session);
    }
}

fn saved_hunts(session: &Session) -> Vec<SavedGame> {
    session.store.library_of(session.owner(), GameId::is_daily).games
}

fn streak(hunts: &[SavedGame], session: &mut Session) -> Streak {
    Streak::of(&ladder::covering(hunts, session).daily_wins, session)
}

fn won_hunts(hunts: Vec<SavedGame>) -> BTreeMap<Day, BattleshipGame> {
    let won = hunts.into_iter().filter_map(|saved| {
        let Game::Battle(hunt) = saved.game else { return None };
        let Setup::Daily { day, .. } = *hunt.setup() else { return None };
        hunt.is_won().then_some((day, *hunt))
    });
    won.collect()
}

/// Version 1 kept none.
fn learn_pars(days: impl Iterator<Item = Day>, session: &mut Session) {
    let unknown = days.filter(|day| !session.profile().pars.contains_key(day));
    let pars: Vec<(Day, u8)> = unknown.map(|day| (day, par_of(day))).collect();
    if !pars.is_empty() {
        session.cache_in_profile(|profile| profile.pars.extend(pars));
    }
}
