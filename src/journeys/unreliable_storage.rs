//! Storage that is blocked, full, damaged or from a newer version.

use super::prelude::*;
use crate::storage::Theme;

#[track_caller]
fn assert_untouched(tab: &Tab, (key, text): &(String, String)) {
    assert_eq!(tab.browser.backend.contents().get(key), Some(text));
}

#[test]
fn with_storage_blocked_it_plays_says_so_and_can_export() {
    let mut tab = Browser::blocking_storage().member("mira");
    assert!(
        tab.session().is_storage_blocked()
            && !Browser::default().guest().session().is_storage_blocked()
    );
    tab.play_rps("rpq").start_battle().win().log_out().log_in("mira", PASSWORD);
    assert_eq!(tab.go("#/history").history().total, 2);
    let mut elsewhere = Browser::elsewhere().open("#/");
    assert!(elsewhere.import(&tab.export()).notice().contains("mira with 2 games"));
    assert_eq!(tab.set(Settings::Prune).go("#/history").history().total, 1);
}

#[test]
fn with_storage_full_play_goes_on_under_an_alert_and_old_data_is_whole() {
    let mut tab = Browser::default().guest();
    let stored = tab.play_rps("r").browser.backend.contents();
    tab.browser.backend.leave_room(0);
    assert!(!tab.session().has_unsaved());
    assert!(tab.press("pp").session().has_unsaved());
    assert_eq!((tab.rps().rounds().len(), tab.browser.backend.contents()), (3, stored));
    assert!(tab.export().contains("RPP"));
    tab.go(RPS);
    tab.browser.backend.mend();
    assert!(!tab.act(AppMsg::Sync).session().has_unsaved());
    assert_eq!(tab.reload().rps().rounds().len(), 3);
}

#[test]
fn with_storage_full_a_new_account_lives_in_memory_and_can_be_exported() {
    let browser = Browser::with_account();
    let stored = browser.backend.contents();
    browser.backend.leave_room(0);
    let mut tab = browser.member("noor");
    assert!(tab.play_rps("rq").session().has_unsaved());
    assert_eq!(browser.backend.contents(), stored);
    let mut elsewhere = Browser::elsewhere().open("#/");
    assert!(elsewhere.import(&tab.export()).notice().contains("noor with 1 game."));
}

#[test]
fn a_late_save_does_not_erase_another_tabs_moves() {
    let mut tab = Browser::default().guest();
    tab.play_rps("r").browser.backend.leave_room(0);
    tab.press("pp").browser.backend.mend();
    let mut other = tab.twin();
    other.press("s");
    assert_eq!(tab.act(AppMsg::Sync).rps(), other.reload().rps());
    assert_eq!(other.rps().rounds().len(), 2);
}

#[test]
fn near_the_quota_the_player_is_told_and_may_prune_the_older_half() {
    let mut tab = Browser::default().guest();
    tab.go("#/daily").win().start_battle();
    let mut addresses = Vec::new();
    for _ in 0..4 {
        tab.browser.wait(1);
        addresses.push(tab.play_rps("rq").address());
    }
    assert_eq!(tab.go("#/").settle().games().advice, None);
    tab.browser.backend.leave_room(399_900);
    assert_eq!(tab.go("#/").settle().games().advice, Some(Advice::NearlyFull));
    assert_eq!(tab.browser.games(Owner::Guest).len(), 6, "nothing goes unasked");
    assert_eq!(tab.go("#/settings").settings().games.prunable, 2);
    assert_eq!(tab.set(Settings::Prune).notice(), "Deleted 2 older games.");
    assert_eq!((tab.settings().is_nearly_full, tab.browser.games(Owner::Guest).len()), (false, 4));
    let is_kept = |address: &String| matches!(tab.go(address).page(), OpenPage::Rounds(_));
    assert_eq!(addresses.iter().map(is_kept).collect::<Vec<_>>(), [false, false, true, true]);
}

#[test]
fn pruning_makes_room_for_what_was_not_saved() {
    let mut tab = Browser::default().guest();
    tab.play_rps("rrrrq").play_rps("rq").play_rps("r").browser.backend.leave_room(0);
    assert!(!tab.press("p").go("#/settings").set(Settings::Prune).session().has_unsaved());
    assert_eq!(tab.reload().go("#/rps").rps().rounds().len(), 2);
}

#[test]
fn an_unreadable_game_is_left_alone_and_takes_nothing_with_it() {
    for (spoil, cause) in SPOILERS {
        let mut tab = Browser::default().guest();
        let id = tab.play_rps("rq").play_rps("p").id().to_string();
        let record = tab.browser.backend.edit(&id, spoil);
        assert!(tab.press("r").missing().contains(cause));
        let history = tab.play_rps("sq").go("#/history").history();
        assert_eq!((history.total, history.unreadable), (2, 1));
        tab.export();
        assert!(tab.notice().ends_with("It leaves out 1 game that could not be read."));
        tab.set(Settings::Prune)
            .set(Settings::Prune)
            .go("#/register")
            .register("mira", PASSWORD, true);
        assert_untouched(&tab, &record);
    }
}

#[test]
fn an_unreadable_daily_hunt_or_practice_is_not_replaced() {
    for (spoil, cause) in SPOILERS {
        let mut tab = Browser::default().guest();
        let review = tab.go("#/daily").win().address() + "/review";
        let id = tab.go(&review).act(Review::Retry(0)).id().to_string();
        let practice = tab.browser.backend.edit(&id, spoil);
        assert_untouched(tab.go(&review).act(Review::Retry(0)), &practice);
        let daily = tab.browser.backend.edit(":daily-", spoil);
        assert!(tab.go(&review).missing().contains(cause));
        tab.go("#/daily");
        assert_untouched(&tab, &daily);
    }
}

#[test]
fn an_unreadable_account_is_named_as_such_and_keeps_its_name() {
    for ((spoil, cause), remedy) in SPOILERS.into_iter().zip(["import it", "Update"]) {
        let mut tab = Browser::default().member("mira");
        let record = tab.browser.backend.edit("account:", spoil);
        assert!(matches!(tab.reload().session().unreadable(), Some(UnreadableRecord::Account(_))));
        assert!(tab.session().unreadable().unwrap().words().contains(cause));
        assert_eq!(tab.act(AppMsg::IgnoreUnreadable).reload().session().unreadable(), None);
        tab.log_in("mira", PASSWORD).assert_refused(Field::Name, cause);
        tab.assert_refused(Field::Name, remedy);
        tab.register("mira", PASSWORD, false).assert_refused(Field::Name, "taken");
        assert_untouched(&tab, &record);
    }
}

#[test]
fn unreadable_settings_or_choices_are_left_alone_and_new_ones_are_kept_beside_them() {
    for (spoil, cause) in SPOILERS {
        for key in ["preferences", "profile:"] {
            let mut tab = Browser::default().guest();
            let record = tab.play_rps("rq").go("#/").browser.backend.edit(key, spoil);
            assert!(tab.reload().session().unreadable().unwrap().words().contains(cause));
            assert_eq!(tab.act(AppMsg::IgnoreUnreadable).reload().session().unreadable(), None);
            tab.play_as_guest().set(Settings::SetTheme(Theme::Dark));
            tab.play_rps("pp").reload().go("#/rps");
            assert_eq!(
                (tab.rps().rounds().len(), tab.session().preferences().theme),
                (2, Theme::Dark)
            );
            assert_eq!(tab.go("#/history").history().total, 1);
            assert_untouched(&tab, &record);
        }
    }
}

#[test]
fn another_apps_keys_are_left_alone() {
    let theirs = [("account:mira", "1"), ("game:guest:a", "2"), ("preferences", "3")];
    let browser = Browser::holding(theirs.map(|(key, text)| (key.into(), text.into())).into());
    let mut tab = browser.member("mira");
    tab.play_rps("rq").set(AccountMsg::Delete).play_as_guest();
    assert_eq!(tab.go("#/history").history().unreadable, 0);
    theirs.iter().for_each(|&(key, text)| assert_untouched(&tab, &(key.into(), text.into())));
}

#[test]
fn unsaved_moves_that_give_way_to_another_tabs_are_said_to_be_gone_once() {
    let mut tab = Browser::default().guest();
    tab.play_rps("r").browser.backend.leave_room(0);
    assert!(tab.press("pp").session().would_lose_moves());
    tab.browser.backend.mend();
    tab.twin().press("s");
    tab.act(AppMsg::Sync).assert_refused(Field::Page, "unsaved moves are gone");
    assert!(!tab.session().would_lose_moves());
    assert_eq!(tab.press("r").refusal(), None);
}

#[test]
fn with_storage_blocked_leaving_is_warned_of_once_anyone_has_played() {
    let mut tab = Browser::blocking_storage().guest();
    assert!(!tab.session().would_lose_moves());
    assert!(tab.play_rps("r").session().would_lose_moves());
    assert!(tab.log_out().session().would_lose_moves());
    assert!(!Browser::default().guest().play_rps("r").log_out().session().would_lose_moves());
}

#[test]
fn a_pointer_at_a_game_of_another_kind_is_no_licence_to_write() {
    let mut tab = Browser::default().guest();
    let battle = tab.start_battle().fire("5,5,1").id().to_string();
    let review = tab.go("#/daily").win().address() + "/review";
    let key = tab.browser.backend.key_with(&battle);
    let record = (key.clone(), tab.browser.backend.contents()[&key].clone());
    let pointers = format!(r#""latest":{{"challenge":"{battle}","practice":"{battle}","#);
    tab.browser.backend.edit("profile:", |text| text.replace(r#""latest":{"#, &pointers));
    assert_ne!(tab.go("#/challenge").id().to_string(), battle);
    assert!(tab.placing().draft.ships().is_empty());
    assert_untouched(tab.go(&review).act(Review::Retry(0)), &record);
}
