//! What a player is offered to delete, and what then goes.

use super::prelude::*;
use crate::storage::StorageBackend;

#[test]
fn games_of_no_account_are_deleted_only_when_the_player_asks() {
    let browser = Browser::default();
    browser.member("mira").play_rps("rq").log_out();
    browser.guest().play_rps("rq").go("#/settings");
    let before = browser.backend.contents();
    let noor = browser.member("noor").play_rps("rq").play_rps("p").owner();
    browser.backend.clone().remove("second-guess:account:noor");
    let mut tab = browser.guest();
    assert_eq!(tab.go("#/history").go("#/settings").settings().games.ownerless, 2);
    assert_eq!(browser.games(noor).len(), 2);
    assert_eq!(tab.set(Settings::DeleteOwnerless).notice(), "Deleted 2 leftover games.");
    assert_eq!((tab.settings().games.ownerless, browser.backend.contents()), (0, before));
}

#[test]
fn a_damaged_accounts_games_are_offered_and_a_newer_accounts_never_are() {
    for ((spoil, _), offered) in SPOILERS.into_iter().zip([1, 0]) {
        let browser = Browser::default();
        let mira = browser.member("mira").play_rps("rq").owner();
        browser.backend.edit("account:", spoil);
        let mut tab = browser.guest();
        assert_eq!(tab.go("#/settings").settings().games.ownerless, offered);
        assert_eq!(browser.games(mira).len(), 1);
        tab.set(Settings::DeleteOwnerless);
        assert_eq!(browser.games(mira).len(), 1 - offered);
    }
}

#[test]
fn the_older_half_is_rounded_down() {
    let mut tab = Browser::default().guest();
    let halves = [(); 5].map(|()| tab.play_rps("rq").go("#/settings").settings().games.prunable);
    assert_eq!(halves, [0, 1, 1, 2, 2]);
}

#[test]
fn the_older_games_are_those_played_first_whatever_the_clock_said() {
    let mut tab = Browser::default().guest();
    tab.browser.wait(400 * DAY);
    tab.play_rps("rq").play_rps("pq").browser.set_clock_back(400 * DAY);
    let [third, fourth] = ["sq", "rrq"].map(|keys| tab.play_rps(keys).id());
    let kept = tab.reload().set(Settings::Prune).browser.games(Owner::Guest);
    assert_eq!(kept.into_iter().map(|saved| saved.id).collect::<Vec<_>>(), [fourth, third]);
}

#[test]
fn a_game_played_after_an_import_is_newer_than_the_imported_ones() {
    let mut ahead = Browser::elsewhere().guest();
    ahead.browser.wait(400 * DAY);
    let file = ahead.play_rps("rq").export();
    // Version 1 had no profile.
    for file in [file.replace("\"profile\"", "\"ignored\""), file] {
        let mut tab = Browser::default().guest();
        let newest = tab.import(&file).play_rps("pq").id();
        let kept = tab.set(Settings::Prune).browser.games(Owner::Guest);
        assert_eq!(kept.into_iter().map(|saved| saved.id).collect::<Vec<_>>(), [newest]);
    }
}

#[test]
fn a_player_with_nothing_to_prune_is_not_offered_it_when_the_store_is_nearly_full() {
    let browser = Browser::default();
    browser.member("mira").play_rps("rq").play_rps("pq").log_out();
    let mut tab = browser.guest();
    tab.play_rps("rq").go("#/daily").win().start_battle().browser.backend.leave_room(1000);
    let settings = tab.go("#/settings").settings();
    assert!(settings.is_nearly_full);
    assert_eq!((settings.games.prunable, settings.games.ownerless), (0, 0));
    let stored = browser.backend.contents();
    assert_eq!(tab.set(Settings::Prune).browser.backend.contents(), stored);
}
