//! What there is to aim for. A goal is judged from a finished game alone, so old games earn it too.

use strum::VariantArray;

use crate::battleship::game::{BattleshipGame, Controller, Setup};
use crate::battleship::opponents::BattleshipOpponent::{self, Admiral, Cadet, Captain};
use crate::battleship::rules::{Rules, Seat};
use crate::calendar::Day;
use crate::rps::coach::was_unreadable;
use crate::rps::game::RpsGame;
use crate::rps::opponents::RpsOpponent::{self, Dice, MindReader, Tally};
use crate::rps::rules::MatchLength::{self, FirstToFive, FirstToTen, UntilQuit};
use crate::rps::rules::Outcome;

pub(crate) const ACCURACY_WANTED: u8 = 90;
pub(crate) const ROUNDS_WITHOUT_HABIT: usize = 60;

/// In the order in which they are offered: the easiest first, and the two games by turns.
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

/// Either game's computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Opponent {
    Rps(RpsOpponent),
    Battleship(BattleshipOpponent),
}

/// A game in which a goal can be earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoalGame {
    Battle(BattleshipOpponent, Rules),
    Match(RpsOpponent, MatchLength),
    DailyHunt,
}

impl Goal {
    pub(crate) fn attempt(self) -> GoalGame {
        match self {
            Self::FirstWin => GoalGame::Battle(Cadet, Rules::Plus),
            Self::BeatCaptain | Self::Accurate | Self::Unscathed => {
                GoalGame::Battle(Captain, Rules::Plus)
            }
            Self::WinClassic => GoalGame::Battle(Captain, Rules::Classic),
            Self::BeatAdmiral | Self::OutlastMemory => GoalGame::Battle(Admiral, Rules::Plus),
            Self::SinkDaily | Self::UnderPar => GoalGame::DailyHunt,
            Self::BeatTally | Self::ShutOutTally => GoalGame::Match(Tally, FirstToFive),
            Self::BeatDice => GoalGame::Match(Dice, FirstToFive),
            Self::BeatMindReader => GoalGame::Match(MindReader, FirstToFive),
            Self::NoHabit => GoalGame::Match(MindReader, UntilQuit),
            Self::LongMatch => GoalGame::Match(MindReader, FirstToTen),
        }
    }

    /// Only a match with an end of its own can be won: anyone can stop when ahead.
    pub(crate) fn is_met_by_rounds(self, game: &RpsGame) -> bool {
        let (length, rounds) = (game.length(), game.rounds());
        let beats = |it| {
            game.opponent() == it && length != UntilQuit && game.outcome() == Some(Outcome::Win)
        };
        match self {
            Self::BeatTally => beats(Tally),
            Self::BeatDice => beats(Dice),
            Self::ShutOutTally => {
                beats(Tally) && game.score().wins >= 5 && game.score().losses == 0
            }
            Self::BeatMindReader => beats(MindReader),
            Self::LongMatch => beats(MindReader) && length == FirstToTen,
            Self::NoHabit => {
                game.outcome().is_some()
                    && rounds.len() >= ROUNDS_WITHOUT_HABIT
                    && was_unreadable(rounds, game.opponent())
            }
            _ => false,
        }
    }

    /// `accuracy` is known once the game has been reviewed. `par` is slow, and is seldom asked.
    pub(crate) fn is_met_by_battle(
        self,
        game: &BattleshipGame,
        accuracy: Option<u8>,
        par: impl FnOnce(Day) -> u8,
    ) -> bool {
        let (setup, battle) = (game.setup(), game.battle());
        let is_earnest = game.is_over()
            && setup.counts()
            && setup.controller(Seat::First) == Controller::Player
            && game.hints() == 0
            && battle.resigned().is_none();
        let beats = |least| game.is_won() && setup.opponent() >= Some(least);
        let sunk_daily = match *setup {
            Setup::Daily { day, .. } if game.is_won() => Some(day),
            _ => None,
        };
        is_earnest
            && match self {
                Self::FirstWin => beats(Cadet),
                Self::BeatCaptain => beats(Captain) && setup.opponent() == Some(Captain),
                Self::BeatAdmiral => beats(Admiral),
                Self::WinClassic => beats(Captain) && game.rules() == Rules::Classic,
                Self::Unscathed => {
                    beats(Captain) && battle.facing(Seat::Second).targeting().sunk().is_empty()
                }
                Self::OutlastMemory => {
                    let fleets = game.fleets();
                    beats(Admiral)
                        && !fleets.recalled.is_empty()
                        && !fleets.dealt.includes(Seat::First)
                }
                Self::SinkDaily => sunk_daily.is_some(),
                Self::UnderPar => {
                    sunk_daily.is_some_and(|day| battle.shots_by(Seat::First) < par(day).into())
                }
                Self::Accurate => accuracy >= Some(ACCURACY_WANTED),
                _ => false,
            }
    }
}
