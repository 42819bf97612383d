//! Playing without an account, and then making one.

use super::prelude::*;

/// With one finished game and one under way, about to register.
fn guest() -> Tab {
    let mut tab = Browser::default().guest();
    tab.play_rps("rpq").start_battle().fire("5,5,1").go("#/register");
    assert_eq!(tab.registering().guest_games, 2);
    tab
}

#[test]
fn a_guests_games_are_saved() {
    let mut tab = guest();
    tab.log_out().reload().play_as_guest();
    assert_eq!(tab.go("#/battleship").shots(), [1, 1]);
    assert_eq!(tab.go("#/history").history().total, 1);
}

#[test]
fn a_guest_who_registers_may_keep_the_games() {
    let mut tab = guest();
    let (games, profile) = (tab.browser.games(Owner::Guest), tab.profile().clone());
    tab.register("mira", PASSWORD, true);
    assert_eq!((tab.browser.games(tab.owner()), tab.profile()), (games, &profile));
    tab.log_out().play_as_guest();
    assert_eq!(tab.browser.games(Owner::Guest), []);
    assert_eq!(*tab.profile(), Default::default());
}

#[test]
fn or_may_leave_them_to_whoever_played_them() {
    let mut tab = guest();
    tab.register("mira", PASSWORD, false);
    assert_eq!(tab.browser.games(tab.owner()), []);
    assert_eq!(tab.browser.games(Owner::Guest).len(), 2);
}

#[test]
fn someone_who_is_not_the_guest_is_offered_them_but_not_taken_for_their_owner() {
    let mut tab = guest();
    assert!(tab.registering().is_guest);
    tab.log_out().go("#/register");
    assert_eq!((tab.registering().guest_games, tab.registering().is_guest), (2, false));
    tab.register("mira", PASSWORD, true);
    assert_eq!([Owner::Guest, tab.owner()].map(|owner| tab.browser.games(owner).len()), [0, 2]);
}
