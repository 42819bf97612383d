//! What the game pages show of a mission, and what is kept of a finished one or of a mind test.

use crate::app::session::Session;
use crate::battleship::game::{MissionTerms, Setup};
use crate::battleship::rules::{Cell, Fleet};
use crate::rps::coach::MindTestResult;
use crate::storage::Game;
use crate::voyage::{Mission, Report};

/// All that the player is told of a Battleship mission.
#[derive(Clone, PartialEq)]
pub(crate) struct Briefing {
    pub(crate) mission: &'static Mission,
    pub(crate) wrecks: Vec<Fleet>,
    /// A raid begins with these shots.
    pub(crate) first_shots: Vec<Cell>,
}

impl Briefing {
    pub(super) fn of(setup: &Setup) -> Option<Self> {
        let mission = Mission::of_battle(&setup.facts())?;
        Some(match setup.mission_terms()? {
            MissionTerms::Hunt { wrecks, .. } => {
                Self { mission, wrecks: wrecks.clone(), first_shots: Vec::new() }
            }
            MissionTerms::Hide(raid) => {
                Self { mission, wrecks: Vec::new(), first_shots: raid.shown_aims() }
            }
        })
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct MissionEnding {
    pub(crate) report: Report,
    /// There is none once every other open mission has all its stars.
    pub(crate) next: Option<&'static Mission>,
}

impl MissionEnding {
    pub(super) fn new(report: Report, session: &Session) -> Self {
        Self { next: session.profile().voyage.next_after(report.mission), report }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.report.stars_earned() > 0
    }
}

/// Keeps the stars or the mind test's figure, if this game has just earned any. Call it before the
/// game is saved: the next try replaces the game, so nothing could be rebuilt from it.
pub(super) fn keep_result(game: &Game, session: &mut Session) {
    let report = match game {
        Game::Battle(game) => Report::of_battle(game),
        Game::Rps(game) => Report::of_rounds(game),
        Game::RpsDuel(..) | Game::Placing(_) | Game::Sent(_) => None,
    };
    if let Some(report) = report {
        session.change_profile(|profile| {
            profile.voyage.keep_best(report.mission.name.0, report.stars_earned())
        });
    }
    if let Game::Rps(game) = game
        && let Some(MindTestResult { guessed, .. }) = MindTestResult::of(game)
    {
        let fewest = session.profile().fewest_guessed.map_or(guessed, |best| best.min(guessed));
        session.change_profile(|profile| profile.fewest_guessed = Some(fewest));
    }
}
