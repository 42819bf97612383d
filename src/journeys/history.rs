//! The list of games, and the records.

use super::prelude::*;
use crate::app::pages::history::GameLists;
use crate::rps::rules::Outcome;
use crate::storage::testing::saved;
use crate::text;

#[test]
fn games_are_listed_latest_first_with_the_record_against_each_opponent() {
    let mut tab = Browser::default().guest();
    tab.start_battle().win().browser.wait(1);
    tab.start_battle().act(Battle::Hint).act(Battle::Resign).browser.wait(1);
    tab.go("#/quick/match").press("rq").browser.wait(1);
    let history = tab.start(BATTLESHIP).go("#/challenge").go("#/history").history();
    let lines: Vec<_> = history
        .finished
        .iter()
        .map(|it| (text::history::title(&it.progress), it.category.words(), it.outcome))
        .collect();
    let expected = [
        ("Rock Paper Scissors", "Tally", Some(Outcome::Loss)),
        ("Battleship+", "Cadet", Some(Outcome::Loss)),
        ("Battleship+", "Cadet", Some(Outcome::Win)),
    ];
    assert_eq!(
        lines,
        expected.map(|(title, rival, outcome)| (title.into(), rival.into(), outcome))
    );
    assert_eq!(history.finished[1].progress.words(), "0 shots, resigned, with hints");
    assert_eq!(tab.records(), ["Tally 0 1 0", "Cadet 1 1 0"]);
    let unfinished: Vec<_> = history.unfinished.iter().map(|it| it.progress.words()).collect();
    assert_eq!(unfinished, ["placing ships"]);
}

#[test]
fn a_long_history_comes_in_pages_of_50_and_the_record_counts_them_all() {
    let mut tab = Browser::default().guest();
    let resigned = tab.start_battle().act(Battle::Resign).saved();
    let first = tab.id();
    tab.browser.backend.store().delete_game(Owner::Guest, &first);
    for number in 0..101 {
        let game = saved(&number.to_string(), number, resigned.clone());
        tab.browser.backend.store().save_game(Owner::Guest, &game);
    }
    for (page, first, length) in [(1, "100", 50), (2, "50", 50), (3, "0", 1), (9, "0", 1)] {
        let GameLists { finished, pages, .. } = tab.go(&format!("#/history/{page}")).history();
        assert_eq!((finished[0].id.to_string().as_str(), finished.len()), (first, length));
        assert_eq!((pages, finished[0].progress.words()), (3, "0 shots, resigned".into()));
        // The record still has the game that was deleted.
        assert_eq!(tab.records(), ["Cadet 0 102 0"]);
    }
}
