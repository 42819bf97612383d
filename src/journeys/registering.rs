//! Registering, and logging in and out.

use super::prelude::*;
use crate::accounts::{Account, UserName};

#[test]
fn a_first_visit_is_no_error_and_registering_logs_in() {
    let mut tab = Browser::default().open("");
    assert!(matches!(tab.page(), OpenPage::LogIn(_)) && tab.session().unreadable().is_none());
    tab.go("#/register").register(" Mira ", PASSWORD, false);
    assert_eq!((tab.name().unwrap().as_str(), tab.address().as_str()), ("Mira", "#/"));
    assert!(tab.effects.borrow().has_asked_to_keep_storage);
}

#[test]
fn the_password_the_date_and_the_recovery_code_are_not_stored() {
    let tab = Browser::default().member("mira");
    let stored: String = tab.browser.backend.contents().into_values().collect();
    let Some(UnsavedCode::Shown(code)) = tab.games().unsaved_code else { panic!("no code") };
    for secret in [PASSWORD, BORN, code.as_str()] {
        assert!(!stored.contains(secret), "{secret}");
    }
    assert_eq!(stored.matches("$argon2id$v=19$m=19456,t=2,p=1$").count(), 2);
}

#[test]
fn a_name_is_unique_whatever_its_letter_case() {
    let browser = Browser::with_account();
    let before = browser.backend.contents();
    let mut tab = browser.open("#/register");
    tab.register("MIRA", "Another#42", false).assert_refused(Field::Name, "already taken");
    assert_eq!(browser.backend.contents(), before);
}

#[test]
fn a_refusal_points_at_its_field_and_stores_nothing() {
    let mut tab = Browser::default().open("#/register");
    let visits = tab.app.visit();
    for (name, born, password, field, words) in [
        ("m", BORN, PASSWORD, Field::Name, "2 to 32"),
        ("Guest", BORN, PASSWORD, Field::Name, "kept for playing without an account"),
        ("mira", "2026-12-26", PASSWORD, Field::BirthDate, "future"),
        ("mira", "", PASSWORD, Field::BirthDate, "not a real date"),
        ("mira", BORN, "Harb#42x", Field::NewPassword, "too short"),
        ("mira", BORN, "AdMIRAl#42", Field::NewPassword, "contains the user name"),
    ] {
        let name = name.into();
        let birth_date = born.into();
        let password = password.into();
        tab.act(Registration { name, birth_date, password, keeps_guest_games: false });
        tab.assert_refused(field, words);
    }
    assert!(tab.browser.backend.contents().is_empty());
    assert_eq!(tab.app.visit(), visits, "a new visit would empty the form");
}

#[test]
fn name_and_password_must_both_match() {
    let mut tab = Browser::with_account().open("#/register");
    tab.register("noor", "Lantern!77", false).log_out();
    for password in ["Lantern!77", "harbour#42"] {
        tab.log_in("mira", password).assert_refused(Field::Password, "Wrong password");
        assert_eq!(tab.name(), None);
    }
    assert_eq!(tab.log_in("MIRA", PASSWORD).name().unwrap(), "mira");
}

#[test]
fn an_accent_may_be_typed_either_way_and_a_password_is_never_trimmed() {
    let mut tab = Browser::default().open("#/register");
    tab.register("René", " Café#4242", false).log_out();
    tab.log_in("René", "Café#4242").assert_refused(Field::Password, "Wrong password");
    assert_eq!(tab.log_in("Rene\u{301}", " Cafe\u{301}#4242").name().unwrap(), "René");
}

#[test]
fn a_name_that_looks_like_code_or_a_key_is_only_a_name() {
    let browser = Browser::default();
    for name in ["<img src=x>", "=1+1", "preferences", "~\"a\\:/#"] {
        let mut tab = browser.member(name);
        assert_eq!(tab.reload().name().unwrap(), name);
        tab.log_out();
    }
}

#[test]
fn an_unknown_name_is_told_that_accounts_stay_in_their_browser() {
    let mut tab = Browser::default().open("#/");
    tab.log_in("mira", PASSWORD);
    tab.assert_refused(Field::Name, "No such account exists in this browser");
}

#[test]
fn a_login_survives_a_reload_until_the_player_logs_out() {
    let mut tab = Browser::default().member("mira");
    assert!(tab.reload().name().is_some());
    assert!(tab.log_out().reload().session().player().is_none());
}

#[test]
fn accounts_never_see_each_others_games() {
    let browser = Browser::default();
    let mut tab = browser.member("mira");
    let game = tab.play_rps("rq").address();
    tab.log_out();
    let mut tab = browser.member("noor");
    assert!(tab.go(&game).missing().starts_with("That game is not here"));
    assert_eq!(tab.go("#/history").history().total, 0);
    let file = tab.export();
    assert!(!file.contains("\"rps\"") && file.contains("\"rounds\":[]"), "{file}");
}

#[test]
fn a_login_that_stood_in_the_way_of_a_screen_leads_to_it() {
    let mut tab = Browser::with_account().open("#/settings");
    assert!(matches!(tab.page(), OpenPage::LogIn(_)));
    assert!(matches!(tab.log_in("mira", PASSWORD).page(), OpenPage::Settings(_)));
}

#[test]
fn deleting_an_account_takes_all_of_it_and_nothing_else() {
    let browser = Browser::with_account();
    browser.guest().play_rps("rq").log_out();
    let before = browser.backend.contents();
    let mut tab = browser.member("noor");
    tab.play_rps("rq").start_battle().go("#/settings").set(AccountMsg::Delete);
    assert_eq!(tab.notice(), "The account noor and its games are deleted.");
    assert_eq!(browser.backend.contents(), before);
}

#[test]
fn a_new_name_may_not_look_like_a_taken_one_or_like_the_guests() {
    let mut tab = Browser::default().member("Ann Lee");
    let stored = tab.log_out().browser.backend.contents();
    for name in ["Ann  Lee", "Ann \u{200b}Lee", "ann\u{a0}lee", "AnnLee"] {
        tab.register(name, PASSWORD, false).assert_refused(Field::Name, "already taken");
    }
    for name in ["guest", "GUEST", "Gu est", "Guest\u{200b}"] {
        tab.register(name, PASSWORD, false).assert_refused(Field::Name, "kept for playing");
    }
    assert_eq!(tab.browser.backend.contents(), stored);
}

#[test]
fn accounts_that_already_have_such_names_still_log_in_each_as_itself() {
    let names = ["Ann Lee", "Ann  Lee", "Ann \u{200b}Lee", "Guest"];
    let browser = Browser::default();
    let elsewhere = Browser::elsewhere();
    for name in names {
        let mut tab = elsewhere.member("mira");
        let account = tab.session().account().unwrap().clone();
        let name = UserName::parse(name).unwrap();
        browser.backend.store().save_account(&Account { name, ..account });
        tab.set(AccountMsg::Delete);
    }
    let mut tab = browser.open("#/");
    let mut restored = elsewhere.open("#/");
    for name in names {
        assert_eq!(tab.log_in(name, PASSWORD).reload().name().unwrap(), name);
        assert_eq!(restored.import(&tab.export()).log_in(name, PASSWORD).name().unwrap(), name);
        tab.log_out();
        restored.log_out();
    }
    tab.log_in("AnnLee", PASSWORD).assert_refused(Field::Name, "No such account");
}
