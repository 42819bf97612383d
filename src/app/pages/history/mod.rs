//! Every game that counts, the record against each rival, and accuracy over time.

mod grading;
mod listing;

use std::collections::BTreeMap;
use std::convert::Infallible;

pub(crate) use self::grading::Accuracies;
use self::grading::Grading;
pub(crate) use self::listing::{Against, Listing, Progress};
use crate::app::Session;
use crate::app::page::{Next, Page, Update};
use crate::storage::WinRecord;

const PAGE_LENGTH: usize = 50;

pub(crate) struct HistoryPage {
    games: GameLists,
    grading: Grading,
}

#[derive(PartialEq)]
pub(crate) struct HistoryView {
    pub(crate) games: GameLists,
    pub(crate) accuracies: Accuracies,
}

#[derive(Clone, PartialEq)]
pub(crate) struct GameLists {
    /// One page of the finished games, the latest first.
    pub(crate) finished: Vec<Listing>,
    /// From 0.
    pub(crate) page: usize,
    pub(crate) pages: usize,
    pub(crate) total: usize,
    pub(crate) unfinished: Vec<Listing>,
    pub(crate) unreadable: usize,
    pub(crate) records: BTreeMap<Against, WinRecord>,
}

impl HistoryPage {
    pub(in crate::app) fn open(page: usize, session: &Session) -> Self {
        let mut library = session.store.library(session.owner());
        library.games.retain(|saved| saved.game.counts());
        let (finished, unfinished): (Vec<Listing>, _) =
            library.games.iter().filter_map(Listing::of).partition(|listing| listing.is_over);
        let (total, pages) = (finished.len(), finished.len().div_ceil(PAGE_LENGTH));
        let page = page.min(pages.saturating_sub(1));
        let games = GameLists {
            records: records(&finished),
            finished: finished.into_iter().skip(page * PAGE_LENGTH).take(PAGE_LENGTH).collect(),
            page,
            pages,
            total,
            unfinished,
            unreadable: library.unreadable,
        };
        Self { games, grading: Grading::new(&library.games, session.profile()) }
    }
}

impl Page for HistoryPage {
    type Msg = Infallible;
    type View = HistoryView;

    fn view(&self, _: &Session) -> HistoryView {
        HistoryView { games: self.games.clone(), accuracies: self.grading.accuracies() }
    }

    fn update(&mut self, msg: Infallible, _: &mut Session) -> Update {
        match msg {}
    }

    fn delay(&self, _: &Session) -> Option<u32> {
        (self.grading.accuracies().waiting > 0).then_some(0)
    }

    fn tick(&mut self, session: &mut Session) -> Next {
        self.grading.step(session);
        Next::Stay
    }
}

fn records(games: &[Listing]) -> BTreeMap<Against, WinRecord> {
    let mut records = BTreeMap::<Against, WinRecord>::new();
    for (against, outcome) in games.iter().filter_map(|game| Some((game.against, game.outcome?))) {
        records.entry(against).or_default().count(outcome);
    }
    records
}
