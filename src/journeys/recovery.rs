//! Recovery codes, and changing a password.

use super::prelude::*;

const NEW: &str = "Lantern!77";

fn code(tab: &mut Tab) -> String {
    let Some(UnsavedCode::Shown(code)) = tab.at("#/settings").settings().unsaved_code else {
        panic!("no code is shown")
    };
    code.as_str().into()
}

/// A tab that is logged out, and the code that registering gave.
fn forgetful() -> (Tab, String) {
    let mut tab = Browser::default().member("mira");
    let code = code(&mut tab);
    assert_eq!(tab.log_out().play_as_guest().games().unsaved_code, None);
    tab.log_out();
    (tab, code)
}

#[test]
fn the_code_does_not_block_the_way_and_is_shown_until_it_is_put_away() {
    let mut tab = Browser::default().member("mira");
    assert!(tab.play_rps("r").go("#/").games().unsaved_code.is_some());
    assert_eq!(tab.twin().games().unsaved_code, Some(UnsavedCode::Lost));
    assert_eq!(tab.act(Games::HideRecoveryCode).games().unsaved_code, None);
    assert_eq!(tab.reload().games().unsaved_code, None);
}

#[test]
fn a_code_resets_the_password_once() {
    let (mut tab, code) = forgetful();
    tab.go("#/recover").recover(&code.to_lowercase(), NEW);
    assert_eq!((tab.name(), tab.address().as_str()), (None, "#/login"));
    tab.recover(&code, "Another#42").assert_refused(Field::RecoveryCode, "has been used");
    tab.recover("", "Another#42").assert_refused(Field::RecoveryCode, "wrong");
    assert_eq!(tab.log_in("mira", PASSWORD).name(), None);
    assert!(tab.log_in("mira", NEW).name().is_some());
}

#[test]
fn a_wrong_code_or_a_weak_password_changes_nothing() {
    let (mut tab, code) = forgetful();
    let before = tab.browser.backend.contents();
    tab.recover(&code[1..], NEW).assert_refused(Field::RecoveryCode, "wrong");
    tab.recover(&code, "AdMIRAl#42").assert_refused(Field::NewPassword, "user name");
    assert_eq!(tab.browser.backend.contents(), before);
}

#[test]
fn two_tabs_cannot_both_use_one_code() {
    let (mut slow, code) = forgetful();
    let name = "mira".into();
    let password = "Another#42".into();
    slow.go("#/recover").send(Recovery { name, code: code.clone(), password });
    slow.twin().recover(&code, NEW);
    slow.act(AppMsg::Tick).assert_refused(Field::RecoveryCode, "has been used");
}

#[test]
fn a_code_opens_the_lock_and_gives_three_new_tries() {
    for wrong_tries in [2, 3] {
        let (mut tab, code) = forgetful();
        (0..wrong_tries).for_each(|_| _ = tab.log_in("mira", "wrong"));
        assert_eq!(tab.go("#/recover").recover(&code, NEW).address(), "#/login");
        tab.log_in("mira", "wrong").assert_refused(Field::Password, "2 tries left");
        assert!(tab.log_in("mira", NEW).name().is_some());
    }
}

#[test]
fn renewing_the_code_takes_the_password_and_ends_the_old_code() {
    let mut tab = Browser::default().member("mira");
    let old = code(&mut tab);
    let renew = |password: &str| AccountMsg::RenewRecoveryCode { password: password.into() };
    tab.act(renew("wrong")).assert_refused(Field::Password, "not your current password");
    assert_eq!(code(&mut tab), old);
    let new = code(tab.act(renew(PASSWORD)));
    tab.log_out().recover(&old, NEW);
    tab.assert_refused(Field::RecoveryCode, "replaced");
    assert!(tab.recover(&new, NEW).log_in("mira", NEW).name().is_some());
}

#[test]
fn changing_the_password_takes_the_current_one_and_a_good_new_one() {
    let mut tab = Browser::default().member("mira");
    let change = |current: &str, new: &str| AccountMsg::ChangePassword {
        current: current.into(),
        new: new.into(),
    };
    tab.set(change("wrong", NEW)).assert_refused(Field::CurrentPassword, "not your current");
    tab.set(change(PASSWORD, "short")).assert_refused(Field::NewPassword, "too short");
    assert_eq!(tab.set(change(PASSWORD, NEW)).notice(), "Your password is changed.");
    assert_eq!(tab.log_out().log_in("mira", PASSWORD).name(), None);
    assert!(tab.log_in("mira", NEW).name().is_some());
}

#[test]
fn a_code_that_a_closed_tab_took_is_asked_after_until_a_new_one_is_saved() {
    let mut tab = Browser::default().member("mira").twin();
    assert_eq!(tab.games().unsaved_code, Some(UnsavedCode::Lost));
    tab.log_out().log_in("mira", PASSWORD);
    assert_eq!(tab.go("#/settings").settings().unsaved_code, Some(UnsavedCode::Lost));
    let new = code(tab.act(AccountMsg::RenewRecoveryCode { password: PASSWORD.into() }));
    assert_eq!(tab.act(Settings::HideRecoveryCode).reload().settings().unsaved_code, None);
    assert!(tab.log_out().recover(&new, NEW).log_in("mira", NEW).name().is_some());
}

#[test]
fn a_code_that_another_tab_has_renewed_is_no_longer_shown() {
    for address in ["#/", "#/settings"] {
        let shown = |tab: &Tab| match tab.page() {
            OpenPage::Games(_) => tab.games().unsaved_code,
            _ => tab.settings().unsaved_code,
        };
        let mut tab = Browser::default().member("mira");
        assert!(matches!(shown(tab.at(address)), Some(UnsavedCode::Shown(_))));
        let mut other = tab.twin();
        other.set(AccountMsg::RenewRecoveryCode { password: PASSWORD.into() });
        assert_eq!(shown(tab.act(AppMsg::Sync)), Some(UnsavedCode::Lost));
        other.act(Settings::HideRecoveryCode);
        assert_eq!(shown(tab.act(AppMsg::Sync)), None);
    }
}

#[test]
fn a_code_outlasts_a_reload_but_is_in_no_record_and_goes_with_the_login() {
    let mut tab = Browser::default().member("mira");
    let shown = code(&mut tab);
    assert_eq!(code(tab.reload().reload()), shown);
    assert!(!tab.browser.backend.contents().values().any(|text| text.contains(&shown)));
    assert!(!tab.export().contains(&shown));
    assert_eq!(tab.log_out().effects.borrow().kept, None);
}

#[test]
fn the_same_password_again_is_no_change() {
    let mut tab = Browser::default().member("mira");
    tab.set(AccountMsg::ChangePassword { current: PASSWORD.into(), new: PASSWORD.into() });
    tab.assert_refused(Field::NewPassword, "the same as your current password");
    assert_eq!(tab.notice(), "");
}

#[test]
fn wrong_passwords_in_settings_count_toward_the_lock() {
    let renew = |password: &str| AccountMsg::RenewRecoveryCode { password: password.into() };
    let mut tab = Browser::default().member("mira");
    tab.set(renew("wrong")).set(renew("wrong")).set(renew(PASSWORD));
    tab.set(renew("wrong")).assert_refused(Field::Password, "2 tries left");
    tab.reload().set(AccountMsg::ChangePassword { current: "wrong".into(), new: NEW.into() });
    tab.assert_refused(Field::CurrentPassword, "1 try left");
    tab.set(AccountMsg::ChangeBirthDate { password: "wrong".into(), birth_date: BORN.into() });
    tab.assert_refused(Field::Page, "locked");
    assert_eq!(tab.name(), None);
    assert!(tab.unlock(BORN).log_in("mira", PASSWORD).name().is_some());
}
