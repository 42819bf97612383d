//! Three tries, the lock, and the date of birth that opens it.

use super::prelude::*;

const WRONG_DATE: &str = "1990-05-18";

fn locked() -> Tab {
    let mut tab = Browser::with_account().open("#/");
    tab.lock("mira");
    tab
}

fn wait(tab: &Tab) -> u64 {
    tab.unlocking().wait
}

fn log_in(password: &str) -> LogIn {
    LogIn::LogIn { name: "mira".into(), password: password.into() }
}

#[test]
fn three_wrong_passwords_lock_the_account_against_the_right_one_too() {
    let mut tab = Browser::with_account().open("#/");
    tab.log_in("mira", "wrong").assert_refused(Field::Password, "2 tries left");
    tab.log_in("mira", "wrong").assert_refused(Field::Password, "1 try left");
    tab.log_in("mira", "wrong").assert_refused(Field::Page, "locked");
    assert_eq!(wait(tab.reload()), 0);
    tab.go("#/").log_in("mira", PASSWORD).assert_refused(Field::Page, "locked");
    assert_eq!((tab.name(), wait(&tab)), (None, 0));
}

#[test]
fn the_third_try_may_be_right_and_a_success_resets_the_count() {
    let mut tab = Browser::with_account().open("#/");
    tab.log_in("mira", "wrong").log_in("mira", "wrong").log_in("mira", PASSWORD);
    assert!(tab.name().is_some());
    tab.log_out().log_in("mira", "wrong");
    tab.assert_refused(Field::Password, "2 tries left");
}

#[test]
fn each_account_has_its_own_tries() {
    let browser = Browser::with_account();
    let mut tab = browser.member("noor");
    tab.log_out().log_in("mira", "wrong").log_in("noor", PASSWORD);
    tab.log_out().log_in("mira", "wrong");
    tab.assert_refused(Field::Password, "1 try left");
}

#[test]
fn a_second_tab_or_closing_one_mid_check_buys_no_try() {
    let browser = Browser::with_account();
    let mut second = browser.open("#/");
    browser.open("#/").log_in("mira", "wrong");
    browser.open("#/").send(log_in(PASSWORD));
    second.log_in("mira", "wrong").assert_refused(Field::Page, "locked");
}

#[test]
fn a_try_is_counted_when_the_storage_is_full() {
    let browser = Browser::with_account();
    browser.backend.leave_room(0);
    let mut tab = browser.open("#/register");
    tab.register("noor", PASSWORD, false).log_out().lock("mira");
    browser.open("#/").log_in("mira", PASSWORD).assert_refused(Field::Page, "locked");
}

#[test]
fn an_empty_password_is_no_try_and_a_double_click_is_one() {
    let mut tab = Browser::with_account().open("#/");
    tab.log_in("mira", "").assert_refused(Field::Password, "Type your password");
    tab.send(log_in("wrong"));
    assert!(tab.app.is_busy() && tab.app.delay().is_some());
    tab.act(log_in("wrong")).assert_refused(Field::Password, "2 tries left");
}

#[test]
fn the_right_date_gives_three_new_tries_and_does_not_log_in() {
    let mut tab = locked();
    tab.unlock(WRONG_DATE).assert_refused(Field::BirthDate, "not the date of birth");
    tab.unlock(BORN);
    assert!(matches!(tab.page(), OpenPage::LogIn(_)) && tab.session().player().is_none());
    assert_eq!(tab.twin().go("#/register").registering().expected_name, None);
    assert_eq!(tab.go("#/register").registering().expected_name.unwrap().to_string(), "mira");
    tab.log_in("mira", "wrong").assert_refused(Field::Password, "2 tries left");
    assert!(tab.log_in("mira", PASSWORD).name().is_some());
}

#[test]
fn after_three_wrong_dates_even_the_right_one_waits() {
    let mut tab = locked();
    assert_eq!(wait(tab.unlock(WRONG_DATE).unlock("no date").unlock(WRONG_DATE)), 0);
    tab.unlock(WRONG_DATE).assert_refused(Field::BirthDate, "Wait 30 seconds before the next");
    tab.browser.wait(29);
    assert_eq!((wait(tab.act(AppMsg::Tick)), tab.app.delay()), (1, Some(1000)));
    tab.reload().unlock(BORN).assert_refused(Field::BirthDate, "Wait 1 second.");
    tab.browser.wait(1);
    assert_eq!(wait(tab.unlock(WRONG_DATE)), 60);
    tab.browser.wait(60);
    assert_eq!(wait(tab.unlock(BORN).lock("mira").unlock(WRONG_DATE)), 0);
}

#[test]
fn closing_the_tab_mid_check_buys_no_try_at_the_date() {
    let mut tab = locked();
    for _ in 0..3 {
        tab.send(TryBirthDate(WRONG_DATE.into()));
        tab.reload();
    }
    assert_eq!(wait(&tab), 30);
}

#[test]
fn an_unlock_in_one_tab_shows_in_another() {
    let mut tab = locked();
    tab.twin().unlock(BORN);
    assert_eq!(tab.act(AppMsg::Sync).address(), "#/login");
}

#[test]
fn a_refusal_that_asks_to_wait_goes_when_the_wait_is_over() {
    for tries in [3, 4] {
        let mut tab = locked();
        (0..tries).for_each(|_| _ = tab.unlock(WRONG_DATE));
        tab.browser.wait(29);
        tab.act(AppMsg::Tick).assert_refused(Field::BirthDate, "Wait 30 seconds");
        tab.browser.wait(1);
        assert_eq!((tab.act(AppMsg::Tick).refusal(), tab.app.delay()), (None, None));
    }
}

#[test]
fn a_mistyped_date_of_birth_is_corrected_with_the_password() {
    const RIGHT_DATE: &str = "1991-05-17";
    let mut tab = Browser::default().member("mira");
    let correct = |password: &str, birth_date: &str| AccountMsg::ChangeBirthDate {
        password: password.into(),
        birth_date: birth_date.into(),
    };
    let date = |tab: &Tab| tab.session().account().unwrap().birth_date.clone();
    let before = date(&tab);
    tab.set(correct("wrong", RIGHT_DATE)).assert_refused(Field::Password, "not your current");
    assert_eq!(date(tab.reload()), before);
    let stored = tab.browser.backend.contents();
    tab.set(correct(PASSWORD, "2026-12-26")).assert_refused(Field::BirthDate, "future");
    assert_eq!(tab.browser.backend.contents(), stored);
    assert_eq!(tab.set(correct(PASSWORD, RIGHT_DATE)).notice(), "Your date of birth is changed.");
    tab.log_out().lock("mira").unlock(BORN).assert_refused(Field::BirthDate, "not the date");
    assert!(tab.unlock(RIGHT_DATE).log_in("mira", PASSWORD).name().is_some());
}

#[test]
fn a_name_typed_with_a_stray_space_still_leads_to_its_lock() {
    let mut tab = Browser::with_account().open("#/");
    assert_eq!(tab.lock("mi ra").unlocking().name.to_string(), "mira");
    assert!(tab.unlock(BORN).log_in("mi ra", PASSWORD).name().is_some());
}
