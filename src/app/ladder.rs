//! Earning goals, and starting a game for the next.

use strum::VariantArray;

use super::daily::{self, DayStatus};
use super::page::Next;
use super::{HistoryStep, Notice, Route, Session, starting};
use crate::battleship::game::{Placing, Setup};
use crate::goals::{Goal, GoalGame};
use crate::storage::{Game, GameId, Ladder, Profile, SavedGame};

/// Gives the profile the goals that this game earns, and says which of them are new.
pub(super) fn earn(id: &GameId, game: &Game, profile: &mut Profile) -> Vec<Goal> {
    let par = |day| profile.pars.get(&day).copied().unwrap_or_else(|| daily::par_of(day));
    let is_met = |goal: &Goal| match game {
        Game::Rps(game) => goal.is_met_by_rounds(game),
        Game::Battle(game) => goal.is_met_by_battle(game, profile.accuracy(id), par),
        Game::RpsDuel(..) | Game::Placing(_) | Game::Sent(_) => false,
    };
    let open = Goal::VARIANTS.iter().filter(|goal| !profile.ladder.earned.contains(goal));
    let earned: Vec<Goal> = open.copied().filter(is_met).collect();
    profile.ladder.earned.extend(&earned);
    earned
}

/// A review has found the player's accuracy in this game.
pub(super) fn note_accuracy(id: &GameId, accuracy: u8, session: &mut Session) {
    let (game, mut earned) = (session.game(id), Vec::new());
    session.change_profile(|profile| {
        profile.note_accuracy(id.clone(), accuracy);
        earned.extend(game.iter().flat_map(|game| earn(id, game, profile)));
    });
    announce(earned, session);
}

/// Goes through every saved game, if some may be missing from the ladder.
pub(super) fn catch_up(session: &mut Session) {
    if !session.profile().ladder.is_behind {
        return;
    }
    let (games, mut earned) = (session.store.library(session.owner()).games, Vec::new());
    let is_saved = session.cache_in_profile(|profile| {
        for saved in &games {
            earned.extend(earn(&saved.id, &saved.game, profile));
        }
        profile.ladder.cover(&games);
        profile.ladder.is_behind = false;
    });
    // Or they would be announced again at each visit.
    if is_saved {
        earned.sort();
        announce(earned, session);
    }
}

/// The ladder with these saved games in it. One can be missing if its tab closed just as it ended,
/// and is then added for every screen to show. A ladder that is behind is left for `catch_up`.
pub(super) fn covering(games: &[SavedGame], session: &mut Session) -> Ladder {
    let mut ladder = session.profile().ladder.clone();
    ladder.cover(games);
    if !ladder.is_behind && ladder != session.profile().ladder {
        session.cache_in_profile(|profile| profile.ladder.cover(games));
    }
    ladder
}

pub(super) fn announce(goals: Vec<Goal>, session: &mut Session) {
    if !goals.is_empty() {
        session.feedback.tell(Notice::Earned(goals));
    }
}

pub(super) fn attempt(goal: Goal, session: &mut Session) -> Next {
    let game = match goal.attempt() {
        // Admiral learns from fleets that the player has placed.
        GoalGame::Battle(opponent, rules) if goal == Goal::OutlastMemory => {
            Placing::new(Setup::Computer(opponent), rules).into()
        }
        GoalGame::Battle(opponent, rules) => starting::dealt(opponent, rules, session),
        GoalGame::Match(opponent, length) => starting::rps(opponent, length, session),
        GoalGame::DailyHunt => {
            let is_done = DayStatus::of(session.device.today(), session).is_done();
            let route = if is_done { Route::Calendar(None) } else { Route::Daily(None) };
            return Next::Go(route, HistoryStep::Push);
        }
    };
    starting::begin(game, HistoryStep::Push, session)
}
