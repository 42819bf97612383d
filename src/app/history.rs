//! Every game that counts, the record against each opponent, and accuracy over time.

use super::{App, Screen};
use crate::battleship;
use crate::battleship::coach::Review;
use crate::battleship::game::{Mode, Rival};
use crate::battleship::rules::{FleetBoard, Seat};
use crate::calendar::Moment;
use crate::rps::rules::Outcome;
use crate::storage::{Game, GameId, Profile, SavedGame};
use crate::wording;

const PAGE_LENGTH: usize = 50;
/// Each takes seconds to grade, the first time.
const BATTLES_GRADED: usize = 20;

#[derive(Clone, Default)]
pub(crate) struct History {
    /// One page of the finished games, the latest first.
    pub(crate) finished: Vec<Listing>,
    pub(crate) page: usize,
    pub(crate) pages: usize,
    pub(crate) total: usize,
    pub(crate) unfinished: Vec<Listing>,
    pub(crate) unreadable: usize,
    pub(crate) records: Vec<Record>,
    /// Of the latest battles that are graded so far, the oldest first.
    pub(crate) accuracies: Vec<u8>,
    /// Those that follow them, the next last.
    ungraded: Vec<(GameId, FleetBoard, Option<battleship::opponents::BattleshipOpponent>)>,
}

impl History {
    pub(crate) fn still_to_grade(&self) -> usize {
        self.ungraded.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub(crate) id: GameId,
    pub(crate) played: Moment,
    pub(crate) title: &'static str,
    pub(crate) rival: &'static str,
    /// An unfinished game has none, and nor does one between two people at this device.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) detail: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) rival: &'static str,
    /// Wins, losses and ties.
    pub(crate) counts: [usize; 3],
}

impl App {
    pub(super) fn history(&mut self, page: usize) -> History {
        let mut library = self.store.library(self.owner());
        library.games.retain(|saved| saved.game.counts());
        let mut history = History { unreadable: library.unreadable, ..History::default() };
        for saved in &library.games {
            let listing = Listing::of(saved);
            history.count(&listing);
            let list =
                if saved.game.is_over() { &mut history.finished } else { &mut history.unfinished };
            list.push(listing);
            if let Game::Battle(game) = &saved.game
                && game.is_over()
                && game.mode() != Mode::PassAndPlay
                && game.battle.shots_by(Seat::First) > 0
                && history.ungraded.len() < BATTLES_GRADED
            {
                let waters = game.battle.quarry().clone();
                history.ungraded.push((saved.id.clone(), waters, game.hider(Seat::First)));
            }
        }
        history.turn_to(page);
        self.review = history.next_review(&self.state.profile);
        history
    }

    pub(super) fn continue_grading(&mut self) {
        let Some(summary) = self.work_on_review().and_then(|review| review.summary()) else {
            return;
        };
        let Screen::History(mut history) = std::mem::take(&mut self.state.screen) else { return };
        if let Some((id, ..)) = history.ungraded.pop() {
            history.accuracies.push(summary.accuracy);
            self.change_profile(|profile| profile.note_accuracy(id, summary.accuracy));
        }
        self.review = history.next_review(&self.state.profile);
        self.state.screen = Screen::History(history);
    }
}

impl History {
    fn count(&mut self, listing: &Listing) {
        let Some(outcome) = listing.outcome else { return };
        let known = self.records.iter().position(|record| record.rival == listing.rival);
        let place = known.unwrap_or_else(|| {
            self.records.push(Record { rival: listing.rival, counts: [0; 3] });
            self.records.len() - 1
        });
        self.records[place].counts[outcome as usize] += 1;
    }

    fn turn_to(&mut self, page: usize) {
        self.total = self.finished.len();
        self.pages = self.total.div_ceil(PAGE_LENGTH);
        self.page = page.min(self.pages.saturating_sub(1));
        self.finished.drain(..self.page * PAGE_LENGTH);
        self.finished.truncate(PAGE_LENGTH);
    }

    /// Takes the accuracies that are known already, up to the first battle that needs a review.
    fn next_review(&mut self, profile: &Profile) -> Option<Review> {
        while let Some(accuracy) = profile.accuracy(&self.ungraded.last()?.0) {
            self.accuracies.push(accuracy);
            self.ungraded.pop();
        }
        self.ungraded.last().map(|(_, waters, hider)| Review::new(waters, *hider))
    }
}

impl Listing {
    fn of(saved: &SavedGame) -> Self {
        let (title, rival, outcome, detail) = match &saved.game {
            Game::Rps(game) => {
                let score = game.score();
                let note = if game.was_quit_early() { ", quit early" } else { "" };
                let detail = format!("{}–{}{note}", score.wins, score.losses);
                ("Rock Paper Scissors", game.opponent().name(), game.outcome(), detail)
            }
            Game::Placing(placing) => {
                let rival = match placing.rival {
                    Rival::Computer(opponent) => opponent.name(),
                    _ => Mode::PassAndPlay.name(),
                };
                (placing.draft.rules().title(), rival, None, "placing ships".into())
            }
            Game::Battle(game) => {
                let winner = game.battle.winner().filter(|_| game.mode() != Mode::PassAndPlay);
                let outcome = winner.map(|seat| [Outcome::Win, Outcome::Loss][seat as usize]);
                (game.battle.rules().title(), game.mode().name(), outcome, describe(game))
            }
        };
        Self { id: saved.id.clone(), played: saved.played, title, rival, outcome, detail }
    }
}

fn describe(game: &battleship::game::BattleshipGame) -> String {
    let mut detail = wording::count(game.battle.shots_by(Seat::First), "shot");
    if game.mode() == Mode::PassAndPlay && game.is_over() {
        detail = format!("{}, {detail}", game.headline());
    }
    if game.battle.resigned().is_some() {
        detail += ", resigned";
    }
    if game.hints > 0 {
        detail += ", with hints";
    }
    detail
}
