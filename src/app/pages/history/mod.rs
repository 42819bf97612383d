//! The history page: every game that counts, and the wins and losses against each opponent.

mod listing;

use std::collections::BTreeMap;
use std::rc::Rc;

pub(crate) use self::listing::{GameProgress, Listing, RecordCategory};
use crate::app::ladder;
use crate::app::page::ReadOnly;
use crate::app::session::Session;
use crate::ordering::CollectByInsertion;
use crate::rps::rules::Outcome;
use crate::storage::{GameId, Ladder, WinRecord};

const PAGE_LENGTH: usize = 50;

#[derive(Clone, PartialEq)]
pub(crate) struct HistoryPage {
    pub(crate) games: Rc<GameLists>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct GameLists {
    /// This is one page of the finished games, the latest first.
    pub(crate) finished: Vec<Listing>,
    /// Pages are counted from 0.
    pub(crate) page: usize,
    pub(crate) pages: usize,
    /// There are this many finished games on all the pages together.
    pub(crate) total: usize,
    pub(crate) unfinished: Vec<Listing>,
    pub(crate) unreadable: usize,
    pub(crate) records: BTreeMap<RecordCategory, WinRecord>,
}

impl HistoryPage {
    pub(in crate::app) fn open(page: usize, session: &Session) -> Self {
        let mut library = session.store.library(session.owner());
        library.games.retain(|saved| saved.game.is_in_history());
        let (finished, unfinished): (Vec<Listing>, _) =
            library.games.iter().filter_map(Listing::of).partition(|listing| listing.is_over);
        let total = finished.len();
        let pages = total.div_ceil(PAGE_LENGTH);
        let page = page.min(pages.saturating_sub(1));
        let games = GameLists {
            records: records(&ladder::rebuilt_from(&library.games, session), &finished),
            finished: finished.into_iter().skip(page * PAGE_LENGTH).take(PAGE_LENGTH).collect(),
            page,
            pages,
            total,
            unfinished,
            unreadable: library.unreadable,
        };
        Self { games: Rc::new(games) }
    }
}

impl ReadOnly for HistoryPage {}

/// Wins and losses against the computer come from the ladder, which still counts deleted games. The
/// other categories are counted from the saved games.
fn records(ladder: &Ladder, games: &[Listing]) -> BTreeMap<RecordCategory, WinRecord> {
    let computer = |(opponent, record)| (RecordCategory::Computer(opponent), record);
    let mut records: BTreeMap<RecordCategory, WinRecord> =
        ladder.records().into_iter().map(computer).collect_by_insertion();
    for (against, outcome) in results_by_id(games).into_values() {
        if let RecordCategory::Other(_) = against {
            records.entry(against).or_default().count(outcome);
        }
    }
    records
}

/// A hunt that was played on two devices has one result, and is won if either copy was.
fn results_by_id(games: &[Listing]) -> BTreeMap<GameId, (RecordCategory, Outcome)> {
    let mut results = BTreeMap::new();
    for game in games {
        let Some(outcome) = game.outcome else { continue };
        let (_, best) = results.entry(game.id.original()).or_insert((game.category, outcome));
        if outcome == Outcome::Win {
            *best = outcome;
        }
    }
    results
}
