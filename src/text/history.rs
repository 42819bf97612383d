//! A game as the history lists it.

use super::battle::{headline, name_of};
use super::{Wording, t};
use crate::app::pages::history::{Progress, RecordCategory};
use crate::app::pages::resume::Matchup;
use crate::battleship::game::Controller;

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

/// The name of the game that was played.
pub(crate) fn title(progress: &Progress) -> String {
    match progress {
        Progress::Rounds { .. } => t!("game-rps"),
        Progress::Placing(rules) | Progress::Shots { rules, .. } => rules.words(),
    }
}

impl Wording for Progress {
    fn words(&self) -> String {
        let notes = match *self {
            Self::Rounds { score, was_quit_early } => vec![
                Some(t!("listing-score", wins = score.wins, losses = score.losses)),
                was_quit_early.then(|| t!("listing-quit-early")),
            ],
            Self::Placing(_) => vec![Some(t!("listing-placing"))],
            Self::Shots { shots, ref setup, winner, resigned, has_hints, .. } => vec![
                winner.filter(|_| setup.is_shared()).map(|seat| headline(setup, seat)),
                Some(t!("shot-count", shots = shots)),
                resigned.map(|seat| match setup.controller(seat) {
                    Controller::Player => t!("listing-resigned"),
                    _ => t!("listing-name-resigned", name = name_of(setup, seat)),
                }),
                has_hints.then(|| t!("with-hints")),
            ],
        };
        let join =
            |first: String, second: String| t!("listing-notes", first = first, second = second);
        notes.into_iter().flatten().reduce(join).unwrap_or_default()
    }
}
