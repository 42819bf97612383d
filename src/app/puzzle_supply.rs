//! Chooses the next puzzle: a mistake from the player's latest battles, or else a generated
//! position.

use crate::app::session::Session;
use crate::battleship::game::{BattleshipGame, Controller};
use crate::battleship::puzzles::{OpenPuzzle, Puzzle, from_engine, from_mistake};
use crate::battleship::rules::{Rules, Seat};
use crate::storage::{Game, GameId, Profile, SavedGame};

/// Sets a puzzle if the player has none. It also replaces a stored position that is not a valid
/// puzzle.
pub(super) fn ensure_current(session: &mut Session) {
    let current = session.profile().puzzles.current.as_ref();
    if current.and_then(|current| Puzzle::of(current.position.targeting())).is_none() {
        set_next(session);
    }
}

/// The puzzle is saved before it is shown, so a reload brings the same one.
pub(super) fn set_next(session: &mut Session) {
    let mut searched = Vec::new();
    let mut own_mistake = None;
    for id in session.profile().battles_to_search() {
        if let Some(Game::Battle(game)) = session.game(&id)
            && has_only_own_shots(&game)
        {
            searched.push(id);
            own_mistake = mistake_in(&game);
            if own_mistake.is_some() {
                break;
            }
        }
    }
    let level = session.profile().puzzles.rank.level();
    let rules = next_rules(session.profile());
    let puzzle = own_mistake.unwrap_or_else(|| from_engine(rules, level, &mut session.rng));
    session.change_profile(|profile| {
        for id in searched {
            profile.puzzles.note_searched(id);
        }
        profile.puzzles.current = Some(puzzle);
    });
}

/// Once the player has met Sonar, the two rule sets take turns.
fn next_rules(profile: &Profile) -> Rules {
    let last = profile.puzzles.current.as_ref().map(|last| last.position.fleet().rules());
    if profile.knows_sonar && last != Some(Rules::Sonar) { Rules::Sonar } else { Rules::Plus }
}

/// The puzzle that this battle has for the player, unless they have had it already.
pub(super) fn waiting_in(
    id: &GameId,
    game: &BattleshipGame,
    session: &Session,
) -> Option<OpenPuzzle> {
    if !has_only_own_shots(game) {
        return None;
    }
    let puzzle = mistake_in(game)?;
    let progress = &session.profile().puzzles;
    match &progress.current {
        Some(current) if current.position == puzzle.position => {
            current.answer.is_none().then(|| current.clone())
        }
        _ => (!progress.has_searched(id)).then_some(puzzle),
    }
}

/// Makes this battle's puzzle the current one, if it has one that the player has not had.
pub(super) fn set_from_battle(saved: &SavedGame, session: &mut Session) {
    if let Game::Battle(game) = &saved.game
        && let Some(puzzle) = waiting_in(&saved.id, game, session)
    {
        session.change_profile(|profile| {
            profile.puzzles.note_searched(saved.id.clone());
            profile.puzzles.current = Some(puzzle);
        });
    }
}

/// In pass and play or a friend's hunt the shots may be someone else's. So may the first shots of a
/// practice, which can begin from the computer's side.
fn has_only_own_shots(game: &BattleshipGame) -> bool {
    let facts = game.facts();
    game.is_over() && facts.is_in_history && facts.controller(Seat::First) == Controller::Player
}

fn mistake_in(game: &BattleshipGame) -> Option<OpenPuzzle> {
    from_mistake(game.battle().enemy_board(), game.hider(Seat::First))
}
