//! The ways a game begins. None of them ends another.

use super::page::Next;
use super::{HistoryStep, Notice, Route, Session};
use crate::battleship::game::{BattleshipGame, Fleets, Placing, Purpose, Setup, SetupKind};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Fleet, Rules};
use crate::rps::game::{RpsGame, Secret};
use crate::rps::opponents::{Mind, RpsOpponent};
use crate::rps::rules::MatchLength;
use crate::storage::{Game, GameId, GameKind, SavedGame};

/// A game with nothing to set up, against the last opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quick {
    /// Under the last rules.
    Battle,
    Classic,
    Match,
}

/// An unfinished game of its kind resumes instead.
pub(super) fn quick(quick: Quick, session: &mut Session) -> Route {
    session.let_anyone_play();
    let chosen = session.profile().choices;
    let kind = match quick {
        Quick::Battle | Quick::Classic => GameKind::Battleship(SetupKind::Computer),
        Quick::Match => GameKind::Rps,
    };
    if let Some(saved) = session.unfinished(kind) {
        if quick == Quick::Classic {
            session.feedback.tell(Notice::FinishThisGameFirst);
        }
        return Route::Game(saved.id);
    }
    let game = match quick {
        Quick::Battle => dealt(chosen.battleship_opponent, chosen.rules, session),
        Quick::Classic => dealt(chosen.battleship_opponent, Rules::Classic, session),
        Quick::Match => rps(chosen.rps_opponent, MatchLength::FirstToFive, session),
    };
    replace_uncounted(game, session)
}

pub(super) fn dealt(opponent: BattleshipOpponent, rules: Rules, session: &mut Session) -> Game {
    let earlier = session.profile().memory.fleets(rules).to_vec();
    BattleshipGame::dealt(opponent, rules, &earlier, &mut session.rng).into()
}

pub(super) fn rps(opponent: RpsOpponent, length: MatchLength, session: &mut Session) -> Game {
    let mind = Mind::new(opponent, &session.profile().memory.rounds, &[]);
    RpsGame::new(opponent, length, Secret::choose(&mind, &mut session.rng)).into()
}

/// Opens `game`, unless there is one of its kind to finish first.
pub(super) fn begin(game: Game, step: HistoryStep, session: &mut Session) -> Next {
    session.read_profile();
    Next::Go(add_unless_busy(game, session), step)
}

pub(super) fn rematch(game: &BattleshipGame, session: &mut Session) -> Next {
    if !game.setup().can_be_replayed() {
        return Next::Stay;
    }
    begin(Placing::new(game.setup().clone(), game.rules()).into(), HistoryStep::Push, session)
}

fn add_unless_busy(game: Game, session: &mut Session) -> Route {
    if let Some(saved) = session.unfinished(game.kind()) {
        session.feedback.tell(Notice::FinishThisGameFirst);
        return Route::Game(saved.id);
    }
    replace_uncounted(game, session)
}

/// A game that is in no history is kept only until the next of its kind.
fn replace_uncounted(game: Game, session: &mut Session) -> Route {
    let last = session.store.latest(session.owner(), session.profile(), game.kind());
    if let Some(last) = last.filter(|last| !last.game.counts()) {
        session.store.delete_game(session.owner(), &last.id);
    }
    Route::Game(add(GameId::fresh(&mut session.rng), game, session))
}

/// A fleet that is being placed for the same link resumes. One for any other gives way.
pub(super) fn fleet_for_link(purpose: Purpose, rules: Rules, session: &mut Session) -> Route {
    let fresh = Placing::new(Setup::Challenge(purpose), rules);
    match session.unfinished(GameKind::Battleship(SetupKind::Challenge)) {
        Some(SavedGame { id, game: Game::Placing(placing), .. })
            if (placing.setup(), placing.draft().rules()) == (fresh.setup(), rules) =>
        {
            Route::Game(id)
        }
        _ => replace_uncounted(fresh.into(), session),
    }
}

pub(super) fn practice(game: BattleshipGame, session: &mut Session) -> Route {
    session.let_anyone_play();
    replace_uncounted(game.into(), session)
}

/// There is one try at each fleet, so whatever is stored under its id stands.
pub(super) fn hunt(id: GameId, setup: Setup, fleet: Fleet, session: &mut Session) -> GameId {
    let hunt = BattleshipGame::replay(setup, Fleets::hunted(fleet), []);
    match (session.store.game(session.owner(), &id), hunt) {
        (Ok(None), Some(hunt)) => add(id, hunt.into(), session),
        _ => id,
    }
}

/// The profile points at the game before the game is there, so no saved game goes astray.
pub(super) fn add(id: GameId, game: Game, session: &mut Session) -> GameId {
    let saved = session.profile().stamp(id, game, session.device.now());
    session.change_profile(|profile| profile.make_latest(&saved));
    session.store.save_game(session.owner(), &saved);
    saved.id
}
