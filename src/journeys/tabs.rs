//! Two tabs on one storage. A tab that is sent no `Sync` is stale, as a sleeping one would be.

use super::prelude::*;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::testing::at;
use crate::storage::{Theme, concerns_us};

#[test]
fn a_game_finished_in_each_tab_counts() {
    let mut one = Browser::default().guest();
    let mut other = one.twin();
    one.play_rps("r");
    other.start_battle();
    one.press("q");
    other.win();
    assert_eq!(one.go("#/history").history().total, 2);
    let profile = one.profile();
    let lessons = [profile.memory.rounds().len(), profile.memory.fleets(Rules::Plus).len()];
    assert_eq!((profile.games_finished, lessons), (2, [1, 1]));
}

#[test]
fn a_stale_tab_catches_up_and_overwrites_nothing() {
    let mut one = Browser::default().guest();
    let mut stale = one.play_rps("r").twin();
    let stored = one.press("rr").browser.backend.contents();
    stale.press("s").assert_refused(Field::Move, "another tab");
    assert_eq!((stale.rps(), stale.browser.backend.contents()), (one.rps(), stored));
    stale.press("s");
    assert_eq!(one.act(AppMsg::Sync).rps().rounds().len(), 4);
}

#[test]
fn a_stale_tab_cannot_reopen_or_count_again_a_finished_game() {
    let mut one = Browser::default().guest();
    let mut stale = one.start_battle().twin();
    let stored = one.win().browser.backend.contents();
    stale.act(Battle::Resign).act(Battle::Resign).fire("5,5,0");
    assert_eq!((stale.headline(), stale.browser.backend.contents()), ("You win".into(), stored));
}

#[test]
fn a_shot_gets_one_reply_and_the_tab_that_fired_is_first_to_make_it() {
    let mut one = Browser::default().guest();
    let mut other = one.start_battle().twin();
    one.send(Battle::Fire(Pressed(at("5,5,1"))));
    other.send(AppMsg::Sync);
    assert!(other.app.delay() > one.app.delay());
    assert_eq!(one.settle().shots(), [1, 1]);
    assert_eq!(other.settle().game(), one.game());
}

#[test]
fn two_tabs_start_one_game() {
    let mut one = Browser::default().guest();
    let mut other = one.go("#/rps").twin();
    one.act(NewGame::Start);
    assert_eq!(other.act(NewGame::Start).address(), one.address());
}

#[test]
fn logging_in_and_out_shows_in_every_tab() {
    let mut one = Browser::with_account().open("#/");
    let mut other = one.twin();
    one.log_in("mira", PASSWORD);
    assert!(matches!(other.act(AppMsg::Sync).page(), OpenPage::Games(_)));
    one.log_out();
    assert!(matches!(other.act(AppMsg::Sync).page(), OpenPage::LogIn(_)));
}

#[test]
fn what_was_meant_for_one_player_is_not_done_to_the_next() {
    let browser = Browser::with_account();
    let mut stale = browser.member("noor");
    stale.go("#/settings").twin().log_out().log_in("mira", PASSWORD);
    let stored = browser.backend.contents();
    assert_eq!(stale.set(AccountMsg::Delete).name().unwrap(), "mira");
    assert_eq!(browser.backend.contents(), stored);
}

#[test]
fn a_stale_tab_does_not_bring_back_a_deleted_accounts_game() {
    let mut stale = Browser::default().member("mira");
    let stored = stale.play_rps("r").twin().set(AccountMsg::Delete).browser.backend.contents();
    assert_eq!(stale.press("r").browser.backend.contents(), stored);
}

#[test]
fn two_tabs_cannot_register_one_name() {
    let browser = Browser::default();
    let mut slow = browser.open("#/register");
    let name = "Mira".into();
    let birth_date = BORN.into();
    let password = "Another#42".into();
    let register = Registration { name, birth_date, password, keeps_guest_games: false };
    slow.send(register);
    let stored = browser.member("mira").browser.backend.contents();
    slow.act(AppMsg::Tick).assert_refused(Field::Name, "already taken");
    assert_eq!(browser.backend.contents(), stored);
}

#[test]
fn a_setting_does_not_undo_another_tabs() {
    let mut one = Browser::default().guest();
    one.go("#/settings").twin().set(Settings::SetTheme(Theme::Dark));
    let preferences = &one.set(AppMsg::Switch(LOUD)).reload().session().preferences();
    assert_eq!((preferences.theme, preferences.switches.sound), (Theme::Dark, true));
}

#[test]
fn a_choice_does_not_undo_another_tabs() {
    let mut one = Browser::default().guest();
    one.go("#/battleship").twin().act(NewGame::Choose(Pick::Rules(Rules::Classic)));
    let choices = one
        .act(NewGame::Choose(Pick::BattleshipOpponent(BattleshipOpponent::Admiral)))
        .profile()
        .choices;
    assert_eq!(
        (choices.rules, choices.battleship_opponent),
        (Rules::Classic, BattleshipOpponent::Admiral)
    );
}

#[test]
fn a_hint_does_not_outlast_another_tabs_shot() {
    let mut stale = Browser::default().guest();
    stale.start_battle().act(Battle::Hint).twin().fire("5,5,1");
    stale.fire("2,2,1").assert_refused(Field::Move, "another tab");
    let waters = stale.battle().waters;
    assert_eq!((stale.notice(), waters.hint), (String::new(), None));
}

#[test]
fn catching_up_writes_nothing_that_would_wake_the_other_tab_again() {
    let mut tab = Browser::default().guest();
    let game = tab.play_rps("rq").address();
    for address in ["#/", "#/rps", "#/history", "#/settings", "#/daily", "#/challenge", &game] {
        let stored = tab.go(address).browser.backend.contents();
        tab.browser.wait(1);
        assert_eq!(tab.act(AppMsg::Sync).browser.backend.contents(), stored, "{address}");
    }
    assert!(tab.browser.backend.contents().keys().all(|key| concerns_us(key)));
    assert!(!concerns_us("second-guess-probe"));
}
