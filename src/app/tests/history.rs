//! The list of games, the records and the accuracies.

use super::prelude::*;
use crate::rps::rules::Outcome;
use crate::storage::testing::{against_rock, saved};

#[test]
fn games_are_listed_latest_first_with_the_record_against_each_opponent() {
    let mut tab = Browser::default().guest();
    tab.start_battle().win().browser.wait(1);
    tab.start_battle().act(Move::Hint).act(Move::Resign).browser.wait(1);
    tab.play_rps("q").browser.wait(1);
    let history = tab.start(Slot::Battleship).go("#/challenge").go("#/history").history();
    let lines: Vec<_> =
        history.finished.iter().map(|it| (it.title, it.rival, it.outcome)).collect();
    let expected = [
        ("Rock Paper Scissors", "Tally", Some(Outcome::Tie)),
        ("Battleship+", "Cadet", Some(Outcome::Loss)),
        ("Battleship+", "Cadet", Some(Outcome::Win)),
    ];
    assert_eq!(lines, expected);
    assert_eq!(history.finished[1].detail, "0 shots, resigned, with hints");
    let records: Vec<_> = history.records.iter().map(|it| (it.rival, it.counts)).collect();
    assert_eq!(records, [("Tally", [0, 0, 1]), ("Cadet", [1, 1, 0])]);
    let unfinished: Vec<_> = history.unfinished.iter().map(|it| it.detail.as_str()).collect();
    assert_eq!((unfinished, history.still_to_grade()), (vec!["placing ships"], 1));
}

#[test]
fn a_long_history_comes_in_pages_of_50_and_the_record_counts_them_all() {
    let mut tab = Browser::default().guest();
    for number in 0..101 {
        let game = saved(&number.to_string(), number, against_rock("PPSQ"));
        tab.browser.backend.store().save_game(Owner::Guest, &game);
    }
    for (page, first, length) in [(1, "100", 50), (2, "50", 50), (3, "0", 1), (9, "0", 1)] {
        let History { finished, pages, records, .. } =
            tab.go(&format!("#/history/{page}")).history();
        assert_eq!((finished[0].id.to_string().as_str(), finished.len()), (first, length));
        assert_eq!(
            (*pages, records[0].counts, finished[0].detail.as_str()),
            (3, [101, 0, 0], "2–1")
        );
    }
}

#[test]
fn battles_are_graded_oldest_first_and_only_once() {
    let mut tab = Browser::default().open("#/daily");
    tab.fire("1,1,0").act(Move::Resign).browser.wait(DAY);
    tab.go("#/daily").fire("5,5,1").act(Move::Resign);
    let accuracies = tab.go("#/history").settle().history().accuracies.clone();
    assert!(matches!(accuracies[..], [corner, centre] if corner < centre), "{accuracies:?}");
    assert_eq!(tab.reload().history().accuracies, accuracies);
}

#[test]
fn a_fleet_hunted_again_after_pruning_is_graded_afresh() {
    let link = "#/c/1de29e6d2eab76f";
    let mut tab = Browser::default().open(link);
    tab.fire("1,1,0").act(Move::Resign).go("#/history").settle().act(Action::Prune);
    tab.go(link).fire("5,5,1").act(Move::Resign);
    assert_eq!(tab.go("#/history").history().still_to_grade(), 1);
}
