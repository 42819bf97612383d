//! What a finished daily hunt has to show: its result, and how it sits among the others.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::{par_of, streak};
use crate::app::Session;
use crate::battleship::coach::HuntScore;
use crate::battleship::game::{BattleshipGame, Setup};
use crate::battleship::rules::Shot;
use crate::calendar::Day;
use crate::storage::{Game, GameId};

/// The shots over par that each bar of the spread stands for.
pub(crate) const SPREAD: [RangeInclusive<i16>; 5] =
    [i16::MIN..=-4, -3..=-1, 0..=0, 1..=3, 4..=i16::MAX];

#[derive(Clone, PartialEq)]
pub(crate) struct DailyEnding {
    pub(crate) day: Day,
    pub(crate) is_late: bool,
    pub(crate) score: HuntScore,
    pub(crate) shots: Vec<Shot>,
    /// Up to this day.
    pub(crate) streak_then: usize,
    pub(crate) streak: usize,
    pub(crate) longest_streak: usize,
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
        let (won, mut spread) = (won_hunts(session), [0; SPREAD.len()]);
        learn_pars(won.keys().copied(), session);
        let bar_of = |day: &Day, hunt: &BattleshipGame| {
            let over = hunt.aims().count() as i16 - i16::from(*session.profile().pars.get(day)?);
            SPREAD.iter().position(|bar| bar.contains(&over))
        };
        won.iter().filter_map(|(day, hunt)| bar_of(day, hunt)).for_each(|bar| spread[bar] += 1);
        let (streak_then, streak) = (streak::up_to(day, session), streak::current(session));
        let on_time = won.iter().filter(|(_, hunt)| streak::extends(hunt)).map(|(&day, _)| day);
        Some(Self {
            day,
            is_late,
            score,
            shots: hunt.battle().quarry().targeting().shots().to_vec(),
            streak_then,
            streak,
            longest_streak: streak::longest(on_time).max(streak).max(streak_then),
            spread,
            bar: bar_of(&day, hunt).filter(|_| hunt.is_won()),
        })
    }
}

fn won_hunts(session: &Session) -> BTreeMap<Day, BattleshipGame> {
    let games = session.store.library_of(session.owner(), GameId::is_daily).games;
    let won = games.into_iter().filter_map(|saved| {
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
