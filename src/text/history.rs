//! The words for a game in the history.

use super::battle::{headline, name_of};
use super::{Wording, t};
use crate::app::pages::history::{GameProgress, RecordCategory};
use crate::app::pages::resume::Matchup;
use crate::battleship::game::{Controller, SetupFacts};
use crate::battleship::rules::Seat;
use crate::rps::rules::Score;

impl Wording for Matchup {
    fn words(&self) -> String {
        let game = self.rules.map_or_else(|| t!("game-rps"), |rules| rules.words());
        t!("matchup", game = game, opponent = self.opponent.words())
    }
}

impl Wording for RecordCategory {
    fn words(&self) -> String {
        match self {
            Self::Computer(opponent) => opponent.words(),
            Self::Other(setup) => setup.words(),
        }
    }
}

/// Names the game that was played.
pub(crate) fn title(progress: &GameProgress) -> String {
    match progress {
        GameProgress::Rounds { .. } => t!("game-rps"),
        GameProgress::Placing(rules) | GameProgress::Shots { rules, .. } => rules.words(),
    }
}

pub(crate) fn match_score(score: Score) -> String {
    t!("listing-score", wins = score.wins, losses = score.losses)
}

impl Wording for GameProgress {
    fn words(&self) -> String {
        let mut notes = Vec::new();
        match *self {
            Self::Rounds { score, was_quit_early } => {
                notes.push(match_score(score));
                if was_quit_early {
                    notes.push(t!("listing-quit-early"));
                }
            }
            Self::Placing(_) => notes.push(t!("listing-placing")),
            Self::Shots { shots, ref facts, named_winner, resigned, has_hints, .. } => {
                if let Some(winner) = named_winner {
                    notes.push(headline(facts, winner));
                }
                notes.push(t!("shot-count", shots = shots));
                if let Some(seat) = resigned {
                    notes.push(resignation(facts, seat));
                }
                if has_hints {
                    notes.push(t!("with-hints"));
                }
            }
        }
        let join =
            |first: String, second: String| t!("listing-notes", first = first, second = second);
        notes.into_iter().reduce(join).unwrap_or_default()
    }
}

fn resignation(facts: &SetupFacts, seat: Seat) -> String {
    if facts.controller(seat) == Controller::Player {
        t!("listing-resigned")
    } else {
        t!("listing-name-resigned", name = name_of(facts, seat))
    }
}
