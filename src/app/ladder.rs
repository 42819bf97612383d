//! Earning goals, and starting a game for the next.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::daily::{self, DayStanding};
use super::page::Next;
use super::{HistoryStep, Notice, Route, Session, starting};
use crate::battleship::game::{Placing, Setup};
use crate::goals::{Attempt, Goal};
use crate::storage::{Game, GameId, Ladder, Profile};

/// The goals that this game earns for the first time.
pub(super) fn earned_by(id: &GameId, game: &Game, profile: &Profile) -> Vec<Goal> {
    let par = |day| profile.pars.get(&day).copied().unwrap_or_else(|| daily::par_of(day));
    let is_met = |goal: &Goal| match game {
        Game::Rps(game) => goal.is_met_by_rounds(game),
        Game::Battle(game) => goal.is_met_by_battle(game, profile.accuracy(id), par),
        Game::RpsDuel(..) | Game::Placing(_) | Game::Sent(_) => false,
    };
    let open = Goal::VARIANTS.iter().filter(|goal| !profile.ladder.earned.contains(goal));
    open.copied().filter(is_met).collect()
}

/// A review has found the player's accuracy in this game.
pub(super) fn note_accuracy(id: &GameId, accuracy: u8, session: &mut Session) {
    let (game, mut earned) = (session.game(id), Vec::new());
    session.change_profile(|profile| {
        profile.note_accuracy(id.clone(), accuracy);
        earned.extend(game.iter().flat_map(|game| earned_by(id, game, profile)));
        profile.ladder.earned.extend(&earned);
    });
    announce(earned, session);
}

/// Goes through every saved game, if that has not been done since they last changed in bulk.
pub(super) fn up_to_date(session: &mut Session) -> Ladder {
    if session.profile().ladder.records.is_none() {
        let (games, mut profile) =
            (session.store.library(session.owner()).games, session.profile().clone());
        profile.ladder.records = Some(BTreeMap::new());
        for saved in &games {
            profile.ladder.earned.extend(earned_by(&saved.id, &saved.game, &profile));
            profile.ladder.count(&saved.game);
        }
        let earned = profile.ladder.earned.difference(&session.profile().ladder.earned);
        announce(earned.copied().collect(), session);
        if !games.is_empty() {
            session.cache_in_profile(|stored| stored.ladder = profile.ladder);
        }
    }
    session.profile().ladder.clone()
}

pub(super) fn announce(goals: Vec<Goal>, session: &mut Session) {
    if !goals.is_empty() {
        session.feedback.tell(Notice::Earned(goals));
    }
}

pub(super) fn attempt(goal: Goal, session: &mut Session) -> Next {
    let game = match goal.attempt() {
        // Admiral learns from fleets that the player has placed.
        Attempt::Battle(opponent, rules) if goal == Goal::OutlastMemory => {
            Placing::new(Setup::Computer(opponent), rules).into()
        }
        Attempt::Battle(opponent, rules) => starting::dealt(opponent, rules, session),
        Attempt::Match(opponent, length) => starting::rps(opponent, length, session),
        Attempt::DailyHunt => {
            let is_done = DayStanding::of(session.device.today(), session).is_done();
            let route = if is_done { Route::Calendar(None) } else { Route::Daily(None) };
            return Next::Go(route, HistoryStep::Push);
        }
    };
    starting::begin(game, HistoryStep::Push, session)
}
