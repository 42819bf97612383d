//! From a review to a trial or a puzzle, and back.

use super::prelude::*;
use crate::app::pages::puzzles::Msg as Puzzles;
use crate::battleship::testing::{at, fleet};
use crate::notation::Link;

/// A finished hunt in which the third shot left a damaged ship. Gives its review's address.
fn blunder(tab: &mut Tab, submarine: &str) -> String {
    let ships = fleet(&format!("Carrier 5,3,1 horizontal; Submarine {submarine} horizontal"));
    tab.go(&Route::Link(Link::Fleet(ships).to_notation()).to_string());
    tab.fire("2,2,0").fire("5,3,1").fire("9,9,1").win();
    Route::review(tab.id()).to_string()
}

#[test]
fn a_trial_has_an_address_and_back_leads_to_the_review() {
    let mut tab = Browser::default().guest();
    let review = blunder(&mut tab, "1,1,0");
    let trial = tab.go(&review).settle().act(Review::OpenTrial(0)).address();
    assert_eq!(trial, format!("{review}/1/try/1"));
    let moment = tab.review().trial.unwrap().costly_shot;
    assert!(tab.twin().settle().review().trial.unwrap().costly_shot == moment);

    assert_eq!(tab.back().address(), review);
    assert!(tab.review().trial.is_none() && tab.review().overview.is_some());
    assert!(tab.go(&trial).review().trial.is_some());
    assert_eq!(tab.act(Review::CloseTrial).address(), review);
    assert!(tab.go(&format!("{review}/1/try/99")).settle().review().trial.is_none());
}

#[test]
fn a_review_leads_to_its_own_puzzle_until_that_is_answered() {
    let mut tab = Browser::default().guest();
    let older = blunder(&mut tab, "1,1,0");
    let puzzle = Route::PuzzleFrom(tab.id()).to_string();
    let hunted = tab.target().fleet().clone();
    blunder(tab.solve(), "2,1,0");
    tab.go("#/puzzles").act(Puzzles::Next);
    assert!(!tab.go(&older).settle().review().has_puzzle, "it has been solved");

    let mut tab = Browser::default().guest();
    tab.solve();
    blunder(&mut tab, "1,1,0");
    blunder(&mut tab, "2,1,0");
    for _ in 0..2 {
        assert!(tab.go(&older).settle().review().has_puzzle);
        assert_eq!(tab.go(&puzzle).puzzles().mistake, Some(at("9,9,1")));
        assert_eq!(*tab.profile().puzzles.current.as_ref().unwrap().position.fleet(), hunted);
    }
    assert!(!tab.solve().go(&older).settle().review().has_puzzle);
}

#[test]
fn a_battle_with_no_mistake_offers_no_puzzle() {
    let mut tab = Browser::default().open("#/daily");
    let review = Route::review(tab.fire("1,1,1").act(Battle::Resign).id()).to_string();
    assert!(!tab.go(&review).settle().review().has_puzzle);
}

#[test]
fn shots_that_a_practice_took_over_make_no_puzzle() {
    let mut tab = Browser::default().guest();
    let review = blunder(&mut tab, "1,1,0");
    tab.solve().go(&review).settle().act(Review::Retry(3)).act(Battle::Resign);
    assert_eq!(tab.go("#/puzzles").act(Puzzles::Next).puzzles().mistake, None);
}

#[test]
fn a_practice_from_the_computers_shots_has_no_review_to_blame_the_player_in() {
    let mut tab = Browser::default().guest();
    let battle = tab.start_battle().fire("5,5,1").act(Battle::Resign).address();
    for (side, has_review) in [(1, true), (2, false)] {
        tab.go(&format!("{battle}/review/{side}/1")).act(Review::Retry(1)).act(Battle::Resign);
        let review = Route::review(tab.id()).to_string();
        assert_eq!(matches!(tab.go(&review).page(), OpenPage::Review(_)), has_review);
    }
}

#[test]
fn a_hint_has_its_words_after_a_reload() {
    let mut tab = Browser::default().open("#/daily");
    let words = tab.fire("1,1,1").act(Battle::Hint).notice();
    assert!(!words.is_empty());
    assert_eq!(tab.reload().notice(), words);
    assert_eq!(tab.fire("9,9,0").reload().notice(), "");
}
