//! One game in a line.

use crate::battleship::game::{BattleshipGame, Setup, SetupKind};
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Rules, Seat};
use crate::calendar::Moment;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::{Outcome, Score};
use crate::storage::{Game, GameId, SavedGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(crate) id: GameId,
    pub(crate) played: Moment,
    pub(crate) against: Against,
    pub(crate) is_over: bool,
    /// An unfinished game has none, nor has one between two people at this device, nor one that
    /// ran until the player quit: anyone can stop when ahead.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) progress: Progress,
}

/// What a record is kept against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Against {
    Rps(RpsOpponent),
    Battleship(BattleshipOpponent),
    /// A setup with no computer in it.
    Other(SetupKind),
}

/// How far the game came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Progress {
    Rounds {
        score: Score,
        was_quit_early: bool,
    },
    Placing(Rules),
    Shots {
        rules: Rules,
        shots: usize,
        /// Of two people at this device.
        winner: Option<Seat>,
        was_resigned: bool,
        has_hints: bool,
    },
}

impl Listing {
    pub(super) fn of(saved: &SavedGame) -> Self {
        let (against, outcome, progress) = match &saved.game {
            Game::Rps(game) => {
                let (score, was_quit_early) = (*game.score(), game.was_quit_early());
                let progress = Progress::Rounds { score, was_quit_early };
                let outcome = game.length().wins().and(game.outcome());
                (Against::Rps(game.opponent()), outcome, progress)
            }
            Game::Placing(placing) => {
                (placing.setup().into(), None, Progress::Placing(placing.draft().rules()))
            }
            Game::Battle(game) => (game.setup().into(), outcome(game), shots(game)),
        };
        let (id, is_over) = (saved.id.clone(), saved.game.is_over());
        Self { id, played: saved.played, against, is_over, outcome, progress }
    }
}

impl From<&Setup> for Against {
    fn from(setup: &Setup) -> Self {
        setup.opponent().map_or(Self::Other(setup.into()), Self::Battleship)
    }
}

fn outcome(game: &BattleshipGame) -> Option<Outcome> {
    let winner = game.battle().winner().filter(|_| !game.setup().is_shared())?;
    Some(if winner == Seat::First { Outcome::Win } else { Outcome::Loss })
}

fn shots(game: &BattleshipGame) -> Progress {
    Progress::Shots {
        rules: game.rules(),
        shots: game.battle().shots_by(Seat::First),
        winner: game.battle().winner().filter(|_| game.setup().is_shared()),
        was_resigned: game.battle().resigned().is_some(),
        has_hints: game.hints() > 0,
    }
}
