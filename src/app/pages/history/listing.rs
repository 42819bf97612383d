//! What the history says of one game.

use crate::battleship::game::{BattleshipGame, SetupFacts, SetupKind};
use crate::battleship::rules::{Rules, Seat};
use crate::calendar::{Day, Timestamp};
use crate::goals::Opponent;
use crate::people::Person;
use crate::rps::rules::{Outcome, Score};
use crate::storage::{Game, GameId, SavedGame};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(crate) id: GameId,
    pub(crate) played: Timestamp,
    /// A daily hunt is listed under its own day, whenever it was played.
    pub(crate) day: Option<Day>,
    pub(crate) category: RecordCategory,
    /// Only a duel has a rival.
    pub(crate) rival: Option<Person>,
    pub(crate) is_over: bool,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) progress: GameProgress,
}

/// What a count of wins and losses is grouped by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RecordCategory {
    Computer(Opponent),
    /// Games with no computer in them are counted by their setup.
    Other(SetupKind),
}

/// How far the game came.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GameProgress {
    Rounds {
        score: Score,
        was_quit_early: bool,
    },
    Placing(Rules),
    Shots {
        rules: Rules,
        shots: usize,
        facts: SetupFacts,
        /// A game on a shared device is no win or loss for the player, so it names its winner.
        named_winner: Option<Seat>,
        resigned: Option<Seat>,
        has_hints: bool,
    },
}

impl Listing {
    /// Gives `None` for a challenge that was sent, which is not a game yet.
    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        Some(Self {
            id: saved.id.clone(),
            played: saved.played,
            day: saved.id.copies().find_map(|id| id.as_daily()).map(|daily| daily.day),
            category: RecordCategory::of(&saved.game)?,
            rival: saved.game.duel().map(|(role, duel)| duel.pairing().rival(role).clone()),
            is_over: saved.game.is_over(),
            outcome: saved.game.outcome(),
            progress: GameProgress::of(&saved.game)?,
        })
    }
}

impl RecordCategory {
    fn of(game: &Game) -> Option<Self> {
        Some(match game {
            Game::Rps(game) => Self::Computer(Opponent::Rps(game.setup().opponent()?)),
            Game::RpsDuel(..) => Self::Other(SetupKind::Duel),
            Game::Placing(placing) => Self::of_battle(&placing.setup().facts()),
            Game::Battle(game) => Self::of_battle(game.facts()),
            Game::Sent(_) => return None,
        })
    }

    fn of_battle(facts: &SetupFacts) -> Self {
        match facts.opponent() {
            Some(opponent) => Self::Computer(Opponent::Battleship(opponent)),
            None => Self::Other(facts.kind),
        }
    }
}

impl GameProgress {
    fn of(game: &Game) -> Option<Self> {
        Some(match game {
            Game::Rps(game) => {
                Self::Rounds { score: *game.score(), was_quit_early: game.was_quit_early() }
            }
            Game::RpsDuel(role, duel) => {
                Self::Rounds { score: duel.score(*role), was_quit_early: duel.has_quit() }
            }
            Game::Placing(placing) => Self::Placing(placing.draft().rules()),
            Game::Battle(game) => Self::of_battle(game),
            Game::Sent(_) => return None,
        })
    }

    fn of_battle(game: &BattleshipGame) -> Self {
        Self::Shots {
            rules: game.rules(),
            shots: game.battle().shot_count(Seat::First),
            facts: game.facts().clone(),
            named_winner: if game.facts().is_shared() { game.battle().winner() } else { None },
            resigned: game.battle().resigned(),
            has_hints: game.hints() > 0,
        }
    }
}
