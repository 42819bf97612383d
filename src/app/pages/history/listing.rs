//! One game in a line.

use crate::battleship::game::{BattleshipGame, Setup, SetupKind};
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
    pub(crate) against: RecordCategory,
    /// Of a duel.
    pub(crate) rival: Option<Person>,
    pub(crate) is_over: bool,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) progress: Progress,
}

/// What a record is kept against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RecordCategory {
    Computer(Opponent),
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
        setup: Setup,
        winner: Option<Seat>,
        resigned: Option<Seat>,
        has_hints: bool,
    },
}

impl Listing {
    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        let (against, progress) = match &saved.game {
            Game::Rps(game) => {
                let (score, was_quit_early) = (*game.score(), game.was_quit_early());
                (
                    RecordCategory::Computer(Opponent::Rps(game.opponent())),
                    Progress::Rounds { score, was_quit_early },
                )
            }
            Game::RpsDuel(role, duel) => {
                let (score, was_quit_early) = (duel.score(*role), duel.has_quit());
                (RecordCategory::Other(SetupKind::Duel), Progress::Rounds { score, was_quit_early })
            }
            Game::Placing(placing) => {
                (placing.setup().into(), Progress::Placing(placing.draft().rules()))
            }
            Game::Battle(game) => (game.setup().into(), shots(game)),
            Game::Sent(_) => return None,
        };
        Some(Self {
            id: saved.id.clone(),
            played: saved.played,
            day: saved.id.copies().find_map(|id| id.as_daily()),
            against,
            rival: saved.game.duel().map(|(role, duel)| duel.pairing().rival(role).clone()),
            is_over: saved.game.is_over(),
            outcome: saved.game.outcome(),
            progress,
        })
    }
}

impl From<&Setup> for RecordCategory {
    fn from(setup: &Setup) -> Self {
        setup.opponent().map(Opponent::Battleship).map_or(Self::Other(setup.into()), Self::Computer)
    }
}

fn shots(game: &BattleshipGame) -> Progress {
    Progress::Shots {
        rules: game.rules(),
        shots: game.battle().shots_by(Seat::First),
        setup: game.setup().clone(),
        winner: game.battle().winner(),
        resigned: game.battle().resigned(),
        has_hints: game.hints() > 0,
    }
}
