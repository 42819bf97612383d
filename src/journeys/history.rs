//! The list of games, the records and the accuracies.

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
    assert_eq!(
        (unfinished, tab.history_view().accuracies.waiting),
        (vec!["placing ships".into()], 1)
    );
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

#[test]
fn battles_are_graded_oldest_first_and_only_once() {
    let mut tab = Browser::default().open("#/daily");
    tab.fire("1,1,0").act(Battle::Resign).browser.wait(DAY);
    tab.go("#/daily").fire("5,5,1").act(Battle::Resign);
    let accuracies = tab.go("#/history").settle().history_view().accuracies.known.clone();
    assert!(matches!(accuracies[..], [corner, centre] if corner < centre), "{accuracies:?}");
    assert_eq!(tab.reload().history_view().accuracies.known, accuracies);
}

#[test]
fn a_fleet_hunted_again_after_pruning_is_graded_afresh() {
    let link = "#/c/1de29e6d2eab76f";
    let mut tab = Browser::default().open(link);
    tab.fire("1,1,0").act(Battle::Resign).go("#/history").settle();
    assert_eq!(tab.play_rps("rq").set(Settings::Prune).notice(), "Deleted 1 older game.");
    tab.go(link).fire("5,5,1").act(Battle::Resign);
    assert_eq!(tab.go("#/history").history_view().accuracies.waiting, 1);
}
