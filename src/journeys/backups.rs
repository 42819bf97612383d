//! Exporting and importing. `storage::tests` has the file's form, and how games are merged.

use super::prelude::*;
use crate::storage::testing::{against_rock, saved};

/// A tab that is logged in, with a finished game and a battle under way.
fn mira() -> Tab {
    let mut tab = Browser::default().member("mira");
    tab.play_rps("rpsq").browser.wait(1);
    tab.start_battle().fire("5,5,1").go("#/settings");
    tab
}

#[test]
fn the_export_notice_can_be_closed() {
    let mut tab = mira();
    tab.export();
    assert_ne!(tab.notice(), "");
    assert_eq!(tab.send(AppMsg::DismissNotice).notice(), "");
}

#[test]
fn after_the_sites_data_is_cleared_a_backup_brings_back_the_account_and_every_game() {
    let mut home = mira();
    let file = home.export();
    assert_eq!(
        home.notice(),
        "A backup of 2 games is ready: second-guess-backup-mira-2026-12-25.json. Check that it is \
         in your downloads: a browser can block it."
    );
    let mut tab = Browser::elsewhere().open("#/");
    tab.import(&file);
    assert_eq!(tab.notice(), "Imported the account mira with 2 games. You can now log in to it.");
    assert!(tab.name().is_none() && tab.effects.borrow().has_asked_to_keep_storage);
    assert_eq!(tab.log_in("mira", PASSWORD).export(), file);
    assert_eq!(tab.go("#/battleship").game(), home.go("#/battleship").game());
}

#[test]
fn importing_twice_changes_nothing() {
    let file = mira().export();
    let mut tab = Browser::elsewhere().open("#/");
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
        let advised =
            (1..25).filter(|_| tab.play_rps("rq").go("#/").settle().games().advice.is_some());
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

#[test]
fn the_backup_of_a_full_store_brings_the_account_and_the_newest_games_to_an_empty_one() {
    let mut home = Browser::default().member("mira");
    for number in 0..200 {
        let game = saved(&format!("{number:012}"), number, against_rock("RPSQ"));
        home.browser.backend.store().save_game(home.owner(), &game);
    }
    let quota = home.browser.backend.bytes();
    home.browser.backend.leave_room(0);
    (0..4).for_each(|_| _ = home.play_rps("rpsq"));
    assert!(home.session().has_unsaved());
    let file = home.export();
    let games = home.session().store().library(home.owner()).games;
    assert_eq!(games.len(), 204);

    let mut tab = Browser::elsewhere().open("#/");
    tab.browser.backend.leave_room(quota);
    let notice = tab.import(&file).notice();
    let kept = tab.browser.games(home.owner());
    let count = kept.len();
    let left = games.len() - kept.len();
    assert!((180..200).contains(&count) && kept == games[..count], "{count}");
    let expected = format!(
        "Imported the account mira with {count} games. You can now log in to it. There was no room for \
         the oldest {left} games, which stay in the file. Keep the file."
    );
    assert_eq!(notice, expected);
    assert!(!tab.log_in("mira", PASSWORD).play_rps("rpsq").session().has_unsaved());
    tab.browser.backend.mend();
    assert!(tab.import(&file).notice().starts_with(&format!("Imported {left} games for mira.")));
}

#[test]
fn a_backup_carries_what_the_opponents_have_learned_the_choices_and_the_grades() {
    let mut home = Browser::default().member("mira");
    home.play_rps("rpsq").start_battle().win().browser.wait(1);
    home.go("#/daily").fire("1,1,0").act(Battle::Resign).go("#/progress").settle();
    let file = home.choose(Choices { rules: Rules::Classic, ..Choices::default() }).export();
    let mut tab = Browser::elsewhere().open("#/");
    tab.import(&file).log_in("mira", PASSWORD).go("#/settings");
    let Remembered { games, fleets } = tab.settings().remembered;
    assert_eq!((games, fleets, tab.profile().choices.rules), (1, 1, Rules::Classic));
    assert_eq!(tab.profile(), home.profile());
    assert_eq!(tab.go("#/progress").progress().grading, None);
}

#[test]
fn what_two_devices_have_learned_is_joined_and_nothing_is_learned_twice() {
    let mut home = mira();
    let mut away = Browser::holding(home.browser.backend.contents()).open("#/");
    away.browser.wait(60);
    let file = away.play_rps("ssq").export();
    home.play_rps("pq").import(&file).import(&file);
    let lengths: Vec<_> = home.profile().memory.rounds().iter().map(Vec::len).collect();
    assert_eq!(lengths, [3, 1, 2]);
}

#[test]
fn a_fleet_that_was_placed_further_elsewhere_is_brought_in() {
    let mut home = Browser::default().guest();
    let earlier = home.start(BATTLESHIP).act(Edit::Place(typed(FLEET[0]))).export();
    let mut away = Browser::holding(home.browser.backend.contents()).open(BATTLESHIP);
    let further = away.act(Edit::Place(typed(FLEET[1]))).export();
    assert_eq!(home.import(&further).notice(), "Imported 1 game for the guest.");
    assert!(home.import(&earlier).notice().starts_with("Nothing new"));
    assert_eq!(home.go(BATTLESHIP).placing().draft.ships().len(), 2);
    assert_eq!(home.browser.games(Owner::Guest).len(), 1);
}

#[test]
fn when_the_name_is_taken_the_games_alone_can_be_brought_in() {
    let file = mira().export();
    let mut tab = Browser::elsewhere().member("Mira");
    let account = tab.session().account().cloned();
    let offer = |tab: &Tab| match tab.refusal()?.cause {
        Cause::BackupNameTaken { backup, .. } => Some(Import::GamesOnly(backup)),
        _ => None,
    };
    tab.import(&file).assert_refused(Field::Backup, "already named Mira");
    tab.act(Settings::Import(offer(&tab).unwrap()));
    assert!(tab.notice().starts_with("Imported 2 games for Mira."));
    assert_eq!(tab.session().account(), account.as_ref());
    assert_eq!(tab.go(BATTLESHIP).shots(), [1, 1]);

    assert!(offer(tab.import(&file).log_out()).is_none(), "the offer ends with the login");
    let games_only = offer(tab.import(&file)).unwrap();
    tab.act(LogIn::Import(games_only));
    assert_eq!(tab.notice(), "Imported 2 games for the guest.");
}

#[test]
fn a_blocked_download_is_not_taken_for_a_backup() {
    let mut tab = mira();
    tab.effects.borrow_mut().blocks_downloads = true;
    tab.set(Settings::Export).assert_refused(Field::Backup, "would not download");
    assert_eq!(tab.notice(), "");
    assert!(!tab.reload().profile().knows_of_backups);
}

#[test]
fn a_backups_file_name_says_whose_it_is() {
    for (mut tab, name) in [
        (Browser::default().guest(), "guest"),
        (Browser::default().member("李明"), "李明"),
        (Browser::default().member("a/b: c?"), "a-b--c-"),
    ] {
        tab.export();
        assert_eq!(
            tab.effects.borrow().download.0,
            format!("second-guess-backup-{name}-2026-12-25.json")
        );
    }
}

#[test]
fn an_account_whose_name_looks_like_one_here_is_kept_beside_it_with_a_word() {
    let file = Browser::elsewhere().member("P ia").export();
    let mut tab = Browser::default().member("Pia");
    assert!(tab.import(&file).notice().contains("The account Pia was here already"));
    for name in ["P ia", "Pia"] {
        assert_eq!(tab.log_out().log_in(name, PASSWORD).name().unwrap(), name);
    }
}
