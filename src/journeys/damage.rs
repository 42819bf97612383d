//! A daily hunt or a duel has one id, so a damaged record must not stand in its way for good.

use super::duels::{MISSES, fight, host, reply, scores, stranger};
use super::prelude::*;

fn damage(tab: &Tab, key: &str) -> (String, String) {
    tab.browser.backend.edit(key, SPOILERS[0].0)
}

#[test]
fn a_backup_restores_a_damaged_duel_at_its_own_address() {
    let (mut mira, challenge) = host();
    let answer = reply(&mut stranger(2), &challenge, "Ana", 3);
    let address = mira.go(&answer).settle().fire(MISSES[0]).address();
    let file = mira.export();
    let (key, damaged) = damage(&mira, ":duel-");
    assert!(mira.go(&address).missing().contains("is damaged"));

    assert_eq!(mira.import(&file).go(&answer).shots(), [1, 2]);
    assert_eq!(fight(&mut mira, 0).address(), address);
    assert!(mira.go(&format!("{address}/review")).settle().review().overview.is_some());
    assert_eq!(scores(&mut mira), ["You lead Ana 1–0."]);
    assert_eq!(mira.browser.backend.contents()[&key], damaged);
}

#[test]
fn a_damaged_duel_or_daily_hunt_can_be_begun_again() {
    let (_, challenge) = host();
    for (address, key) in [(challenge.as_str(), ":duel-"), ("#/daily", ":daily-")] {
        let mut tab = stranger(2);
        tab.go(address).fire(MISSES[0]).go("#/");
        let (key, damaged) = damage(&tab, key);
        assert!(tab.go(address).notice().contains("is damaged, so it starts again"));
        assert_eq!(tab.shots(), [0, 0]);
        assert_eq!(tab.fire(MISSES[1]).fire(MISSES[2]).reload().shots(), [2, 0]);
        assert_eq!(tab.browser.backend.contents()[&key], damaged);
    }
}

#[test]
fn a_newer_versions_hunt_is_not_begun_again() {
    let mut tab = Browser::default().open("#/daily");
    tab.fire(MISSES[0]).go("#/").browser.backend.edit(":daily-", SPOILERS[1].0);
    assert!(tab.go("#/daily").missing().contains("newer version"));
}

#[test]
fn deleting_the_account_takes_a_damaged_game_and_its_successor() {
    let mut tab = Browser::default().member("mira");
    damage(tab.go("#/daily").fire(MISSES[0]).go("#/"), ":daily-");
    tab.go("#/daily").fire(MISSES[0]).set(AccountMsg::Delete);
    assert_eq!(Vec::from_iter(tab.browser.backend.contents().keys()), ["second-guess:preferences"]);
}

#[test]
fn a_damaged_profile_says_what_goes_and_a_backup_restores_it() {
    let (mut tab, _) = host();
    let file = tab.start_battle().win().solve().export();
    let before = tab.profile().clone();
    damage(&tab, "profile:");
    let message = tab.reload().session().unreadable().unwrap().words();
    for words in ["puzzles", "Friends’ links", "backup restores it"] {
        assert!(message.contains(words), "{message}");
    }
    let games = tab.import(&file).go("#/").games();
    assert_eq!((games.puzzles_solved, games.ladder), (1, before.ladder));
    assert_eq!((tab.session().unreadable(), &tab.profile().contacts), (None, &before.contacts));
}
