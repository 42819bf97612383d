//! Where the next puzzle comes from: the player's latest battles first, and then the engine.

use crate::app::Session;
use crate::battleship::game::Controller;
use crate::battleship::puzzles::{OpenPuzzle, from_engine, from_mistake};
use crate::battleship::rules::Seat;
use crate::storage::Game;

/// It is saved before it is shown, so a reload brings the same one.
pub(super) fn set_next(session: &mut Session) -> OpenPuzzle {
    let mut searched = Vec::new();
    let own = session.profile().battles_to_search().into_iter().find_map(|id| {
        let Game::Battle(game) = session.game(&id)? else { return None };
        // In pass and play, or in a friend's hunt, the shots may be someone else's.
        if !game.is_over() || game.setup().controller(Seat::First) != Controller::Player {
            return None;
        }
        searched.push(id);
        from_mistake(game.battle().quarry(), game.setup().hider(Seat::First))
    });
    let level = session.profile().puzzles.rank.level();
    let current = own.unwrap_or_else(|| from_engine(level, &mut session.rng));
    session.change_profile(|profile| {
        searched.into_iter().for_each(|id| profile.puzzles.note_searched(id));
        profile.puzzles.current = Some(current.clone());
    });
    current
}
