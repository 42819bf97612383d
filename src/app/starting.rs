//! The ways a game begins. Each saves the new game, and none of them ends another.

use crate::app::device::HistoryStep;
use crate::app::feedback::Notice;
use crate::app::page::Next;
use crate::app::quick::Quick;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::battleship::game::{BattleshipGame, Fleets, LinkPurpose, Placing, Setup};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Fleet, Rules};
use crate::rps::game::{RpsGame, Secret};
use crate::rps::opponents::{Mind, RpsOpponent};
use crate::rps::rules::MatchLength;
use crate::storage::{Game, GameId, Unreadable};

/// A battle that is not saved yet, in which the player's fleet lies at random.
pub(super) fn dealt(opponent: BattleshipOpponent, rules: Rules, session: &mut Session) -> Game {
    BattleshipGame::dealt(opponent, rules, &mut session.rng).into()
}

/// A game of Rock Paper Scissors that is not saved yet, with its first weapon sealed.
pub(super) fn rps(opponent: RpsOpponent, length: MatchLength, session: &mut Session) -> Game {
    let mind = Mind::new(opponent, &session.profile().memory.rounds(), &[]);
    RpsGame::new(opponent, length, Secret::choose(&mind, &mut session.rng)).into()
}

/// Opens `game`, unless there is one of its kind to finish first.
pub(super) fn begin(game: Game, step: HistoryStep, session: &mut Session) -> Next {
    let id = match session.unfinished(game.kind()) {
        Some(unfinished) => {
            session.feedback.tell(Notice::FinishThisGameFirst);
            unfinished.id
        }
        None => add_with_fresh_id(game, session),
    };
    Next::Go(Route::Game(id), step)
}

/// Gives the game to open. There is none if a different game of the same kind is unfinished, since
/// the player must then choose.
pub(super) fn quick(quick: Quick, session: &mut Session) -> Option<GameId> {
    session.let_anyone_play();
    let chosen = session.profile().choices;
    if let Some(saved) = session.unfinished(quick.kind()) {
        let is_same = saved.game.opponent() == Some(quick.opponent(chosen))
            && saved.game.rules() == quick.rules();
        return is_same.then_some(saved.id);
    }
    let game = match quick.rules() {
        Some(rules) => dealt(chosen.battleship_opponent, rules, session),
        None => rps(chosen.rps_opponent, MatchLength::FirstToFive, session),
    };
    Some(add_with_fresh_id(game, session))
}

pub(super) fn rematch(game: &BattleshipGame, session: &mut Session) -> Next {
    if !game.facts().has_rematch {
        return Next::Stay;
    }
    match game.facts().opponent() {
        Some(opponent) => battle_like(game, opponent, session),
        None => begin(
            Placing::new(game.setup().clone(), game.rules()).into(),
            HistoryStep::Push,
            session,
        ),
    }
}

/// Begins a battle as `last` began: under its rules, and with a dealt fleet if it had one.
pub(super) fn battle_like(
    last: &BattleshipGame,
    opponent: BattleshipOpponent,
    session: &mut Session,
) -> Next {
    let game = if last.fleets().dealt.first {
        dealt(opponent, last.rules(), session)
    } else {
        Placing::new(Setup::Computer(opponent), last.rules()).into()
    };
    begin(game, HistoryStep::Push, session)
}

/// Begins to place a fleet for a link, or resumes the one that is being placed for it.
pub(super) fn fleet_for_link(purpose: LinkPurpose, rules: Rules, session: &mut Session) -> GameId {
    let setup = Setup::Challenge(purpose);
    let fresh = Game::from(Placing::new(setup.clone(), rules));
    // Before format 3 such a fleet had a random id.
    if let Some(saved) = session.unfinished(fresh.kind())
        && let Game::Placing(placing) = &saved.game
        && *placing.setup() == setup
        && placing.draft().rules() == rules
    {
        return saved.id;
    }
    let id = GameId::fleet_for_link(purpose, rules);
    add_if_free(id, fresh, session)
}

pub(super) fn practice(game: BattleshipGame, session: &mut Session) -> GameId {
    session.let_anyone_play();
    add_with_fresh_id(game.into(), session)
}

/// There is one try at each fleet, so a hunt that is already saved under this id stands.
pub(super) fn hunt(id: GameId, setup: Setup, fleet: Fleet, session: &mut Session) -> GameId {
    match BattleshipGame::replay(setup, Fleets::hunted(fleet), []) {
        Some(hunt) => add_if_free(id, hunt.into(), session),
        None => id,
    }
}

/// Whether a game can be begun under this id. One whose record is damaged can be begun again.
pub(super) fn is_free(id: &GameId, session: &Session) -> bool {
    matches!(session.store.game(session.owner(), id), Ok(None) | Err(Unreadable::Damaged))
}

pub(super) fn add_if_free(id: GameId, game: Game, session: &mut Session) -> GameId {
    if is_free(&id, session) { add(id, game, session) } else { id }
}

/// The last game of this kind is deleted if no history lists it, since nothing would lead to it.
fn add_with_fresh_id(game: Game, session: &mut Session) -> GameId {
    if let Some(last) = session.store.latest(session.owner(), session.profile(), game.kind())
        && !last.game.is_in_history()
    {
        session.store.delete_game(session.owner(), &last.id);
    }
    add(GameId::fresh(&mut session.rng), game, session)
}

/// Saves the game as the latest of its kind. The profile points at it before it is there, so that
/// no saved game goes astray if the tab closes between the two writes.
pub(super) fn add(id: GameId, game: Game, session: &mut Session) -> GameId {
    if session.store.game(session.owner(), &id).is_err() {
        session.feedback.tell(Notice::BegunAgain);
    }
    let saved = session.profile().stamp(id, game, session.device.now());
    let last = session.store.latest(session.owner(), session.profile(), saved.game.kind());
    session.change_profile(|profile| {
        // The last game is not in the ladder yet if its tab closed just as it ended.
        profile.ladder.cover(last.as_slice());
        profile.make_latest(&saved);
    });
    session.store.add_game(session.owner(), &saved);
    saved.id
}
