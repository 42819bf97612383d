//! Exporting and importing. `storage::tests` has the file's form, and how games are merged.

use super::prelude::*;

/// Logged in, with a finished game and a battle under way.
fn mira() -> Tab {
    let mut tab = Browser::default().member("mira");
    tab.play_rps("rpsq").browser.wait(1);
    tab.start_battle().fire("5,5,1").go("#/settings");
    tab
}

#[test]
fn after_the_sites_data_is_cleared_a_backup_brings_back_the_account_and_every_game() {
    let mut home = mira();
    let file = home.export();
    assert_eq!(
        home.notice(),
        "A backup of 2 games is ready: second-guess-backup-2026-12-25.json. Check that it is in \
         your downloads, as a browser can block it."
    );
    let mut tab = Browser::elsewhere().open("#/");
    tab.import(&file);
    assert_eq!(tab.notice(), "Imported the account mira with 2 games. It can now log in.");
    assert!(tab.name().is_none() && tab.effects.borrow().has_asked_to_keep_storage);
    assert_eq!(tab.log_in("mira", PASSWORD).export(), file);
    assert_eq!(tab.go("#/battleship").game(), home.go("#/battleship").game());
}

#[test]
fn importing_twice_changes_nothing() {
    let (file, mut tab) = (mira().export(), Browser::elsewhere().open("#/"));
    let stored = tab.import(&file).browser.backend.contents();
    assert!(tab.import(&file).notice().starts_with("Nothing new to import"));
    assert_eq!(tab.browser.backend.contents(), stored);
}

#[test]
fn an_account_that_is_here_gains_the_games_and_keeps_its_password_and_its_lock() {
    let mut home = mira();
    let mut tab = Browser::holding(home.browser.backend.contents()).open("#/settings");
    let file = home.play_rps("rq").export();
    tab.set(AccountMsg::ChangePassword { current: PASSWORD.into(), new: "Lantern!77".into() });
    tab.log_out().lock("mira").go("#/").import(&file);
    assert_eq!(
        tab.notice(),
        "Imported 1 game for mira. The password in this browser stays as it is."
    );
    tab.log_in("mira", "Lantern!77").assert_refused(Field::Page, "locked");
    assert_eq!(tab.unlock(BORN).log_in("mira", PASSWORD).name(), None);
    assert_eq!(tab.log_in("mira", "Lantern!77").go("#/history").history().total, 2);
}

#[test]
fn a_different_account_with_the_same_name_is_never_merged_into() {
    let mut tab = Browser::elsewhere().member("Mira");
    let stored = tab.browser.backend.contents();
    tab.import(&mira().export()).assert_refused(Field::Backup, "already named Mira");
    assert_eq!(tab.browser.backend.contents(), stored);
}

#[test]
fn a_backup_with_its_name_changed_does_not_make_a_second_way_into_the_games() {
    let mut tab = mira();
    let file = tab.export().replace("mira", "noor");
    tab.import(&file).assert_refused(Field::Backup, "under another name");
}

#[test]
fn a_guests_backup_goes_to_the_guest_whoever_imports_it() {
    let file = Browser::elsewhere().guest().play_rps("rq").export();
    let mut tab = Browser::default().member("mira");
    assert_eq!(tab.import(&file).notice(), "Imported 1 game for the guest.");
    assert_eq!([Owner::Guest, tab.owner()].map(|owner| tab.browser.games(owner).len()), [1, 0]);
}

#[test]
fn a_backup_restores_a_damaged_account_but_does_not_hide_a_newer_one() {
    let [(damage, _), (upgrade, _)] = SPOILERS;
    let mut tab = mira();
    let file = tab.export();
    let (key, damaged) = tab.log_out().browser.backend.edit("account:", damage);
    assert!(tab.import(&file).notice().starts_with("Imported the account mira with 2 games"));
    assert_eq!(tab.log_in("mira", PASSWORD).export(), file);
    assert_eq!(tab.browser.backend.contents()[&key], damaged);
    assert_eq!(tab.set(AccountMsg::Delete).browser.backend.contents().len(), 1);
    tab.import(&file).browser.backend.edit("account:", upgrade);
    tab.import(&file).assert_refused(Field::Backup, "newer version");
}

#[test]
fn one_bad_game_refuses_the_whole_file() {
    let mut tab = Browser::elsewhere().open("#/");
    tab.import(&mira().export().replace("\"rounds\":\"RPS ", "\"rounds\":\"RPX "));
    tab.assert_refused(Field::Backup, "Game number 2 in this backup is damaged");
    assert!(tab.browser.backend.contents().is_empty());
}

#[test]
fn a_player_with_many_games_and_no_backup_is_reminded_once() {
    let advice_after_games = |has_backup| {
        let mut tab = Browser::default().guest();
        if has_backup {
            tab.export();
        }
        let advised = (1..25).filter(|_| tab.play_rps("rq").go("#/").games().advice.is_some());
        advised.collect::<Vec<_>>()
    };
    assert_eq!((advice_after_games(false), advice_after_games(true)), (vec![20], vec![]));
}

#[test]
fn the_browser_is_asked_to_keep_a_guests_first_game() {
    let mut tab = Browser::default().guest();
    assert!(!tab.play_rps("r").effects.borrow().has_asked_to_keep_storage);
    assert!(tab.press("q").effects.borrow().has_asked_to_keep_storage);
}
