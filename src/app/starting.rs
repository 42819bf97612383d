//! Starts games of every kind. These functions save the new game, and never end an unfinished one.

use crate::app::device::HistoryStep;
use crate::app::feedback::Notice;
use crate::app::page::Next;
use crate::app::quick::Quick;
use crate::app::route::Route;
use crate::app::session::Session;
use crate::battleship::game::{BattleshipGame, Fleets, LinkPurpose, Placing, Setup};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Fleet, Rules};
use crate::rps::game::{RpsGame, RpsSetup, Secret};
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::MatchLength;
use crate::storage::{Game, GameId, GameKind, SavedGame, Unreadable};
use crate::voyage::{Mission, NewTry};

/// A battle that is not saved yet, in which the player's fleet is placed at random.
pub(super) fn dealt(opponent: BattleshipOpponent, rules: Rules, session: &mut Session) -> Game {
    BattleshipGame::dealt(opponent, rules, &mut session.rng).into()
}

/// A game of Rock Paper Scissors that is not saved yet, with its first weapon sealed.
pub(super) fn rps(opponent: RpsOpponent, length: MatchLength, session: &mut Session) -> Game {
    rounds(RpsSetup::Match(opponent, length), session)
}

fn rounds(setup: RpsSetup, session: &mut Session) -> Game {
    let mind = setup.mind(&session.profile().memory.rounds(), &[]);
    RpsGame::new(setup, Secret::choose(&mind, &mut session.rng)).into()
}

/// Gives the latest mind test, so that a reload keeps its result. One that was quit is begun again.
pub(super) fn mind_test(session: &mut Session) -> GameId {
    session.let_anyone_play();
    match session.store.latest(session.owner(), session.profile(), GameKind::MindTest) {
        Some(SavedGame { id, game: Game::Rps(game), .. }) if !game.was_quit_early() => id,
        _ => new_mind_test(session),
    }
}

pub(super) fn new_mind_test(session: &mut Session) -> GameId {
    add_unless_newer(GameId::mind_test(), rounds(RpsSetup::MindTest, session), session)
}

/// Begins a try at the mission, unless there is one to finish.
pub(super) fn mission(mission: &Mission, session: &mut Session) -> GameId {
    session.let_anyone_play();
    let id = GameId::mission(mission.name);
    if session.game(&id).is_some_and(|game| !game.is_over()) {
        return id;
    }
    let game = match mission.new_try(&mut session.rng) {
        NewTry::Hunt(game) => Game::Battle(game),
        NewTry::Hide(placing) => placing.into(),
        NewTry::Crack(game) => game.into(),
    };
    add_unless_newer(id, game, session)
}

/// Replaces the game with this id, unless a newer version of the app has saved it.
fn add_unless_newer(id: GameId, game: Game, session: &mut Session) -> GameId {
    if is_free(&id, session) || session.game(&id).is_some() { add(id, game, session) } else { id }
}

/// Every try at a mission has the same address, so this adds nothing to the browser's history.
pub(super) fn try_again(played: &Mission, session: &mut Session) -> Next {
    Next::Go(Route::Game(mission(played, session)), HistoryStep::Replace)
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
    if let Some(mission) = Mission::of_battle(game.facts()) {
        return try_again(mission, session);
    }
    if let Some(opponent) = game.facts().opponent() {
        return battle_like(game, opponent, session);
    }
    if let Some(table) = game.facts().table()
        && let Some(winner) = game.battle().winner()
    {
        let setup = Setup::PassAndPlay(table.clone().after_win_by(winner));
        return begin(Placing::new(setup, game.rules()).into(), HistoryStep::Push, session);
    }
    Next::Stay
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

/// There is one try at each fleet, so a hunt that is already saved under this id is kept.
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

/// Saves the game under a new random id. The previous game of its kind is deleted if the history
/// does not list it, since no page would link to it any more.
fn add_with_fresh_id(game: Game, session: &mut Session) -> GameId {
    if let Some(last) = session.store.latest(session.owner(), session.profile(), game.kind())
        && !last.game.is_in_history()
    {
        session.store.delete_game(session.owner(), &last.id);
    }
    add(GameId::fresh(&mut session.rng), game, session)
}

/// Saves the game as the latest of its kind. The profile is written first, so that if the tab
/// closes between the two writes, no game is saved without a pointer to it.
pub(super) fn add(id: GameId, game: Game, session: &mut Session) -> GameId {
    if session.store.game(session.owner(), &id).is_err() {
        session.feedback.tell(Notice::BegunAgain);
    }
    let saved = session.profile().stamp(id, game, session.device.now());
    let last = session.store.latest(session.owner(), session.profile(), saved.game.kind());
    session.change_profile(|profile| {
        // The last game is not in the ladder yet if its tab closed just as it ended.
        profile.ladder.add_missing_games(last.as_slice());
        profile.make_latest(&saved);
    });
    session.store.add_game(session.owner(), &saved);
    saved.id
}
