//! The ways a game begins. None of them ends another: only the player does that.

use super::page::Next;
use super::{HistoryStep, Notice, Route, Session};
use crate::battleship::game::{BattleshipGame, Fleets, Placing, Purpose, Setup, SetupKind};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Fleet, Rules};
use crate::goals::Opponent;
use crate::rps::game::{RpsGame, Secret};
use crate::rps::opponents::{Mind, RpsOpponent};
use crate::rps::rules::MatchLength;
use crate::storage::{Choices, Game, GameId, GameKind, SavedGame, Unreadable};

/// A game with nothing to set up, against the last opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quick {
    Battle,
    Classic,
    Match,
}

impl Quick {
    pub(super) fn kind(self) -> GameKind {
        match self {
            Self::Battle | Self::Classic => GameKind::Battleship(SetupKind::Computer),
            Self::Match => GameKind::Rps,
        }
    }

    /// A match has none.
    pub(super) fn rules(self) -> Option<Rules> {
        match self {
            Self::Battle => Some(Rules::Plus),
            Self::Classic => Some(Rules::Classic),
            Self::Match => None,
        }
    }

    pub(super) fn opponent(self, chosen: Choices) -> Opponent {
        match self {
            Self::Battle | Self::Classic => Opponent::Battleship(chosen.battleship_opponent),
            Self::Match => Opponent::Rps(chosen.rps_opponent),
        }
    }

    pub(super) fn game(self, session: &mut Session) -> Game {
        let chosen = session.profile().choices;
        match self.rules() {
            Some(rules) => dealt(chosen.battleship_opponent, rules, session),
            None => rps(chosen.rps_opponent, MatchLength::FirstToFive, session),
        }
    }
}

pub(super) fn dealt(opponent: BattleshipOpponent, rules: Rules, session: &mut Session) -> Game {
    BattleshipGame::dealt(opponent, rules, &mut session.rng).into()
}

pub(super) fn rps(opponent: RpsOpponent, length: MatchLength, session: &mut Session) -> Game {
    let mind = Mind::new(opponent, &session.profile().memory.rounds(), &[]);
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
pub(super) fn replace_uncounted(game: Game, session: &mut Session) -> Route {
    let last = session.store.latest(session.owner(), session.profile(), game.kind());
    if let Some(last) = last.filter(|last| !last.game.counts()) {
        session.store.delete_game(session.owner(), &last.id);
    }
    Route::Game(add(GameId::fresh(&mut session.rng), game, session))
}

/// A fleet that is being placed for the same link resumes.
pub(super) fn fleet_for_link(purpose: Purpose, rules: Rules, session: &mut Session) -> Route {
    let fresh = Placing::new(Setup::Challenge(purpose), rules);
    // Before format 3 such a fleet had a random id.
    if let Some(SavedGame { id, game: Game::Placing(placing), .. }) =
        session.unfinished(GameKind::Battleship(SetupKind::Challenge))
        && placing.setup() == fresh.setup()
        && placing.draft().rules() == rules
    {
        return Route::Game(id);
    }
    let id = GameId::fleet_for_link(purpose, rules);
    if is_free(&id, session) {
        add(id.clone(), fresh.into(), session);
    }
    Route::Game(id)
}

pub(super) fn practice(game: BattleshipGame, session: &mut Session) -> Route {
    session.let_anyone_play();
    replace_uncounted(game.into(), session)
}

/// There is one try at each fleet, so whatever is stored under its id stands.
pub(super) fn hunt(id: GameId, setup: Setup, fleet: Fleet, session: &mut Session) -> GameId {
    let hunt = BattleshipGame::replay(setup, Fleets::hunted(fleet), []);
    match hunt {
        Some(hunt) if is_free(&id, session) => add(id, hunt.into(), session),
        _ => id,
    }
}

/// Whether a game can be begun under this id. One whose record is damaged can be begun again.
pub(super) fn is_free(id: &GameId, session: &Session) -> bool {
    matches!(session.store.game(session.owner(), id), Ok(None) | Err(Unreadable::Damaged))
}

/// The profile points at the game before the game is there, so no saved game goes astray.
pub(super) fn add(id: GameId, game: Game, session: &mut Session) -> GameId {
    if session.store.game(session.owner(), &id).is_err() {
        session.feedback.tell(Notice::BegunAgain);
    }
    let saved = session.profile().stamp(id, game, session.device.now());
    session.change_profile(|profile| profile.make_latest(&saved));
    session.store.add_game(session.owner(), &saved);
    saved.id
}
