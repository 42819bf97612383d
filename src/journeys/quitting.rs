//! Quitting asks first wherever it is a loss.

use super::duels::{link, stranger};
use super::prelude::*;
use crate::rps::rules::{Outcome, Weapon};

fn assert_asks_first(tab: &mut Tab) {
    let asked = tab.act(Rounds::Enter('q')).rounds();
    assert!(asked.asks_before_quitting && asked.outcome.is_none());
    assert!(!tab.act(Rounds::KeepPlaying).rounds().asks_before_quitting);
    assert_eq!(tab.act(Rounds::Enter('Q')).reload().rounds().outcome, None);
    let ended = tab.act(Rounds::Enter('q')).act(Rounds::Quit).rounds();
    assert!(ended.has_player_quit() && !ended.asks_before_quitting);
    assert_eq!(ended.outcome, Some(Outcome::Loss));
}

#[test]
fn a_match_asks_first() {
    assert_asks_first(Browser::default().open("#/quick/match").press("r"));
}

#[test]
fn a_duel_asks_first_and_its_host_has_not_quit() {
    let mut host = Browser::default().guest();
    host.go("#/challenge/rps");
    (0..5).for_each(|_| _ = host.act(Throws::Throw(Weapon::Rock)));
    let mut friend = stranger(2);
    assert_asks_first(friend.go(&link(host.act(Throws::CreateLink("Mira".into())))));
    let seen = host.go(&link(&friend)).rounds();
    assert!(seen.was_quit_early && !seen.has_player_quit());
}

#[test]
fn a_game_that_cannot_be_lost_by_quitting_ends_at_once() {
    let mut tab = Browser::default().guest();
    assert!(tab.play_rps("r").act(Rounds::Enter('q')).rounds().outcome.is_some());
    assert!(tab.go("#/quick/match").act(Rounds::Enter('q')).rounds().outcome.is_some());
    assert!(tab.go("#/history").records().is_empty());
}

#[test]
fn the_seal_of_the_round_that_was_not_played_is_opened() {
    let mut tab = Browser::default().guest();
    let seals = Route::Seal(tab.play_rps("r").id()).to_string();
    let (_, closed) = tab.go(&seals).seals().seals.remove(0);
    let (_, opened) = tab.play_rps("q").go(&seals).reload().seals().seals.remove(0);
    assert_eq!((closed.text, closed.hash), (None, opened.hash));
    assert!(opened.text.unwrap().starts_with("Second Guess round 2"));
}
