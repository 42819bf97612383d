//! The goals (achievements) that a player can earn. A goal is judged from a finished game alone, so
//! games saved before the goal existed earn it too.

use strum::VariantArray;

use crate::battleship::game::{BattleshipGame, Daily};
use crate::battleship::opponents::BattleshipOpponent::{self, Admiral, Captain};
use crate::battleship::opponents::Skill;
use crate::battleship::rules::{Rules, Seat};
use crate::rps::coach::was_unreadable;
use crate::rps::game::{RpsGame, RpsSetup};
use crate::rps::opponents::RpsOpponent::{self, Dice, MindReader, Tally};
use crate::rps::rules::MatchLength::{FirstToTen, UntilQuit};
use crate::rps::rules::Outcome;

pub(crate) const ACCURACY_WANTED: u8 = 90;
pub(crate) const ROUNDS_WITHOUT_HABIT: usize = 60;
const WINS_IN_A_SHUT_OUT: usize = 5;

/// Goals are listed in this order: the easiest first, and alternating between the two games.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Goal {
    FirstWin,
    BeatTally,
    SinkDaily,
    BeatCaptain,
    BeatDice,
    WinClassic,
    ShutOutTally,
    UnderPar,
    BeatAdmiral,
    BeatMindReader,
    Accurate,
    Unscathed,
    NoHabit,
    OutlastMemory,
    LongMatch,
}

/// A computer opponent in either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Opponent {
    Rps(RpsOpponent),
    Battleship(BattleshipOpponent),
}

impl Goal {
    /// A game that runs until the player quits never counts as won, because anyone can stop when
    /// ahead.
    pub(crate) fn is_met_by_rounds(self, game: &RpsGame) -> bool {
        let &RpsSetup::Match(played_against, length) = game.setup() else { return false };
        let rounds = game.rounds();
        let is_won = length != UntilQuit && game.outcome() == Some(Outcome::Win);
        let beats = |opponent| is_won && played_against == opponent;
        match self {
            Self::BeatTally => beats(Tally),
            Self::BeatDice => beats(Dice),
            Self::ShutOutTally => {
                beats(Tally) && game.score().wins >= WINS_IN_A_SHUT_OUT && game.score().losses == 0
            }
            Self::BeatMindReader => beats(MindReader),
            Self::LongMatch => beats(MindReader) && length == FirstToTen,
            Self::NoHabit => {
                game.outcome().is_some()
                    && rounds.len() >= ROUNDS_WITHOUT_HABIT
                    && was_unreadable(rounds, played_against)
            }
            _ => false,
        }
    }

    /// `accuracy` is `None` until the game has been reviewed. `par` is a closure because computing
    /// par is slow, and only one goal needs it.
    pub(crate) fn is_met_by_battle(
        self,
        game: &BattleshipGame,
        accuracy: Option<u8>,
        par: impl FnOnce(Daily) -> u8,
    ) -> bool {
        if !game.is_fair_test() {
            return false;
        }
        let battle = game.battle();
        let beaten_opponent = if game.is_won() { game.facts().opponent() } else { None };
        let beat_competent =
            beaten_opponent.is_some_and(|opponent| opponent.skill() >= Skill::Competent);
        let sunk_daily = if game.is_won() { game.facts().daily } else { None };
        match self {
            Self::FirstWin => beaten_opponent.is_some(),
            Self::BeatCaptain => beaten_opponent == Some(Captain),
            Self::BeatAdmiral => beaten_opponent == Some(Admiral),
            Self::WinClassic => beat_competent && game.rules() == Rules::Classic,
            Self::Unscathed => {
                let own_ships_sunk = battle.facing(Seat::Second).targeting().sunk();
                beat_competent && own_ships_sunk.is_empty()
            }
            Self::OutlastMemory => {
                let opponent_used_memory = !game.fleets().recalled.is_empty();
                let was_dealt = game.fleets().dealt.includes(Seat::First);
                beaten_opponent.is_some_and(BattleshipOpponent::learns)
                    && opponent_used_memory
                    && !was_dealt
            }
            Self::SinkDaily => sunk_daily.is_some(),
            Self::UnderPar => {
                sunk_daily.is_some_and(|daily| battle.shot_count(Seat::First) < par(daily).into())
            }
            Self::Accurate => accuracy.is_some_and(|accuracy| accuracy >= ACCURACY_WANTED),
            _ => false,
        }
    }
}
