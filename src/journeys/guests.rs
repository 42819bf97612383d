//! Playing without an account, and then making one.

use super::prelude::*;

/// A guest who is about to register, with one finished game and one under way.
fn guest() -> Tab {
    let mut tab = Browser::default().guest();
    tab.play_rps("rpq").start_battle().fire("5,5,1").go("#/register");
    assert_eq!(tab.registering().offered.games, 2);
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
    let games = tab.browser.games(Owner::Guest);
    let profile = tab.profile().clone();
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
    assert_eq!((tab.registering().offered.games, tab.registering().is_guest), (2, false));
    tab.register("mira", PASSWORD, true);
    assert_eq!([Owner::Guest, tab.owner()].map(|owner| tab.browser.games(owner).len()), [0, 2]);
}

#[test]
fn an_account_can_take_them_later_beside_its_own() {
    let mut tab = guest();
    assert_eq!(tab.go("#/settings").settings().games.adoptable.games, 0, "the guest has them");
    tab.register("mira", PASSWORD, false).play_rps("sq").go("#/settings");
    assert_eq!(tab.settings().games.adoptable.games, 2);
    assert_eq!(tab.set(Settings::AdoptGuestGames).notice(), "Moved 2 games to your account.");
    assert_eq!((tab.settings().games.adoptable.games, tab.settings().remembered.games), (0, 2));
    assert_eq!([Owner::Guest, tab.owner()].map(|owner| tab.browser.games(owner).len()), [0, 3]);
    assert_eq!(tab.go(BATTLESHIP).shots(), [1, 1]);
}

#[test]
fn where_there_are_accounts_a_link_or_the_daily_hunt_first_offers_the_login() {
    for address in ["#/c/1de29e6d2eab76f", "#/daily"] {
        let browser = Browser::with_account();
        let stored = browser.backend.contents();
        let mut tab = browser.open(address);
        let OpenPage::LogIn(page) = tab.page() else { panic!("at {}", tab.address()) };
        assert!(page.view(tab.session()).leads_to_game);
        assert_eq!(browser.backend.contents(), stored);
        assert_eq!(tab.log_in("mira", PASSWORD).fire("1,1,1").shots(), [1, 0]);
        assert_eq!([Owner::Guest, tab.owner()].map(|owner| browser.games(owner).len()), [0, 1]);
        assert_eq!(tab.log_out().go(address).play_as_guest().shots(), [0, 0]);
        assert_eq!(browser.games(Owner::Guest).len(), 1);
    }
}
