//! The progress page: a rating for each rule set, the personal bests and the goals.

use std::collections::BTreeSet;
use std::convert::Infallible;

use crate::app::daily::Streak;
use crate::app::ladder;
use crate::app::page::{Next, Page, Update};
use crate::app::rating::{Grading, latest_losses};
use crate::app::session::Session;
use crate::battleship::coach::rating::{GAMES_IN_RATING, Losses};
use crate::battleship::rules::Rules;
use crate::goals::Goal;
use crate::ordering::sort_by_key;
use crate::storage::{RATED_GAMES_KEPT, RatedGames};

pub(crate) struct ProgressPage {
    grading: Grading,
    games_to_grade: usize,
    bests: Bests,
    earned: BTreeSet<Goal>,
    /// The stored ladder lacks games, whose grades it could not keep. The first `tick` adds them.
    is_ladder_behind: bool,
}

#[derive(PartialEq)]
pub(crate) struct ProgressView {
    /// The rule set that was played last comes first.
    pub(crate) ratings: Vec<RuleSetRating>,
    /// While games are being graded, this is how many are done, and then how many there are.
    pub(crate) grading: Option<(usize, usize)>,
    pub(crate) bests: Bests,
    pub(crate) earned: BTreeSet<Goal>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RuleSetRating {
    pub(crate) rules: Rules,
    pub(crate) rating: i32,
    /// The rating is made from this many games.
    pub(crate) games: usize,
    pub(crate) losses: Losses,
    /// The rating after each of the latest games, the oldest first.
    pub(crate) course: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bests {
    pub(crate) fewest_shots: Vec<(Rules, u8)>,
    pub(crate) longest_streak: usize,
    pub(crate) puzzles_solved: u32,
}

impl ProgressPage {
    pub(in crate::app) fn open(session: &Session) -> Self {
        let ladder = ladder::up_to_date(session);
        let all =
            rule_sets(&ladder.rated).into_iter().rev().flat_map(|rules| ladder.rated.under(rules));
        let grading = Grading::new(&ladder.rated, &all.collect::<Vec<_>>());
        Self {
            games_to_grade: grading.games_waiting(),
            grading,
            bests: Bests {
                fewest_shots: ladder.rated.fewest_shots().to_vec(),
                longest_streak: Streak::of(&ladder.daily_wins, session).longest,
                puzzles_solved: session.profile().puzzles.solved(),
            },
            is_ladder_behind: ladder != session.profile().ladder,
            earned: ladder.earned,
        }
    }
}

impl Page for ProgressPage {
    type Msg = Infallible;
    type View = ProgressView;

    fn view(&self, _: &Session) -> ProgressView {
        let rated = self.grading.games();
        let waiting = self.grading.games_waiting();
        ProgressView {
            ratings: rule_sets(rated)
                .into_iter()
                .filter_map(|rules| rating(rules, rated))
                .collect(),
            grading: (waiting > 0).then_some((self.games_to_grade - waiting, self.games_to_grade)),
            bests: self.bests.clone(),
            earned: self.earned.clone(),
        }
    }

    fn update(&mut self, msg: Infallible, _: &mut Session) -> Update {
        match msg {}
    }

    fn delay(&self, _: &Session) -> Option<u32> {
        self.grading.delay()
    }

    fn tick(&mut self, session: &mut Session) -> Next {
        if std::mem::take(&mut self.is_ladder_behind) {
            ladder::catch_up(&session.store.library(session.owner()).games, session);
        }
        self.grading.step(session);
        Next::Stay
    }
}

/// Lists the rule sets, with the one that was played last first.
fn rule_sets(rated: &RatedGames) -> Vec<Rules> {
    let mut all = Rules::OFFERED.to_vec();
    sort_by_key(&mut all, |&rules| Some(rules) != rated.latest_rules());
    all
}

/// Gives `None` if there is no game under these rules, and until the latest are graded.
fn rating(rules: Rules, rated: &RatedGames) -> Option<RuleSetRating> {
    let games = rated.under(rules);
    let losses = latest_losses(&games)?;
    // Once old games have been dropped, the first few ratings can no longer be made in full.
    let first = if games.len() < RATED_GAMES_KEPT { 1 } else { GAMES_IN_RATING };
    let after = |count: usize| latest_losses(&games[..count])?.rating(rules);
    Some(RuleSetRating {
        rules,
        rating: losses.rating(rules)?,
        games: games.len().min(GAMES_IN_RATING),
        losses,
        course: (first..=games.len()).filter_map(after).collect(),
    })
}
