//! Adds finished games to the profile's `Ladder`, and awards the goals that they earn.

use strum::VariantArray;

use crate::app::daily;
use crate::app::feedback::Notice;
use crate::app::session::Session;
use crate::battleship::game::SetupKind;
use crate::goals::Goal;
use crate::ordering::sort_by_key;
use crate::storage::{Game, GameId, GameKind, Ladder, Profile, SavedGame};

const KINDS_IN_LADDER: [GameKind; 3] = [
    GameKind::Rps,
    GameKind::Battleship(SetupKind::Computer),
    GameKind::Battleship(SetupKind::Daily),
];

/// Counts a game that has just ended, and gives the goals that it earns.
pub(super) fn count_finished(saved: &SavedGame, session: &mut Session) -> Vec<Goal> {
    let mut earned = Vec::new();
    session.change_profile(|profile| {
        profile.count_finished(saved);
        earned = earn(saved, profile);
    });
    if session.profile().games_finished == 1 {
        session.device.ask_to_keep_storage();
    }
    earned
}

/// Keeps the accuracy that a review has found, since it can earn a goal. Announces and gives the
/// goals that it earns.
pub(super) fn note_accuracy(id: &GameId, accuracy: u8, session: &mut Session) -> Vec<Goal> {
    let saved = session.store.game(session.owner(), id).ok().flatten();
    let mut earned = Vec::new();
    session.change_profile(|profile| {
        profile.note_accuracy(id.clone(), accuracy);
        if let Some(saved) = &saved {
            earned = earn(saved, profile);
        }
    });
    announce(earned.clone(), session);
    earned
}

/// The player's ladder, with all of their saved games in it. The stored one can lack a game if it is
/// from an earlier version, or if a tab closed just as that game ended.
pub(super) fn rebuilt_from(games: &[SavedGame], session: &Session) -> Ladder {
    let mut profile = session.profile().clone();
    rebuild(games, &mut profile);
    profile.ladder
}

/// The player's ladder. All the saved games are read only if the stored one is known to be behind.
pub(super) fn up_to_date(session: &Session) -> Ladder {
    let profile = session.profile();
    if profile.ladder.is_behind {
        return rebuilt_from(&session.store.library(session.owner()).games, session);
    }
    // If a tab closed between saving a finished game and saving the profile, the ladder lacks that
    // game. It is then still the latest of its kind, so adding the latest games is enough.
    let latest = |kind| session.store.latest(session.owner(), profile, kind);
    let mut ladder = profile.ladder.clone();
    ladder.add_missing_games(&KINDS_IN_LADDER.into_iter().filter_map(latest).collect::<Vec<_>>());
    ladder
}

/// Puts all of the player's saved games in the stored ladder, and announces the goals that they
/// earn. Says whether the stored ladder now has them, which it may not if there is no room.
pub(super) fn catch_up(games: &[SavedGame], session: &mut Session) -> bool {
    let ladder = &session.profile().ladder;
    if !ladder.is_behind && *ladder == rebuilt_from(games, session) {
        return true;
    }
    let mut earned = Vec::new();
    let is_saved = session.cache_in_profile(|profile| earned = rebuild(games, profile));
    // Goals that could not be saved would be announced again at each visit.
    if is_saved {
        announce(earned, session);
    }
    is_saved
}

pub(super) fn announce(goals: Vec<Goal>, session: &mut Session) {
    if !goals.is_empty() {
        session.feedback.tell(Notice::Earned(goals));
    }
}

/// Gives the goals that are new to the profile.
fn rebuild(games: &[SavedGame], profile: &mut Profile) -> Vec<Goal> {
    let mut earned = Vec::new();
    if profile.ladder.is_behind {
        earned = games.iter().flat_map(|saved| earn(saved, profile)).collect();
        sort_by_key(&mut earned, |&goal| goal);
    }
    profile.ladder.add_missing_games(games);
    profile.ladder.is_behind = false;
    earned
}

/// Gives the profile the goals that this game earns, and says which of them are new.
fn earn(saved: &SavedGame, profile: &mut Profile) -> Vec<Goal> {
    // Computing par simulates a whole game, so the profile caches it.
    if let Some(sunk) = daily::sunk_in(&saved.game)
        && daily::kept_par(sunk, profile).is_none()
    {
        profile.pars.insert(sunk.day, daily::known_par(sunk, profile));
    }
    let par = |sunk| daily::known_par(sunk, profile);
    let is_met = |goal: &Goal| match &saved.game {
        Game::Rps(game) => goal.is_met_by_rounds(game),
        Game::Battle(game) => goal.is_met_by_battle(game, profile.accuracy(&saved.id), par),
        Game::RpsDuel(..) | Game::Placing(_) | Game::Sent(_) => false,
    };
    let unearned = Goal::VARIANTS.iter().filter(|goal| !profile.ladder.earned.contains(goal));
    let earned: Vec<Goal> = unearned.copied().filter(is_met).collect();
    profile.ladder.earned.extend(&earned);
    earned
}
