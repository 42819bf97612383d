//! What was asked for before the login, and where the login then leads.

use super::prelude::*;

fn shown_code(tab: &Tab) -> String {
    let OpenPage::RecoveryCode(page) = tab.page() else { panic!("at {}", tab.address()) };
    page.code.as_str().into()
}

#[test]
fn registering_on_the_way_to_a_game_shows_the_code_first_whenever_the_tab_is_reloaded() {
    let mut tab = Browser::with_account().open("#/");
    tab.act(LogIn::Play(Quick::Battle)).go("#/register").reload().register("noor", PASSWORD, false);
    let code = shown_code(&tab);
    assert_eq!(shown_code(tab.reload().send(AppMsg::Sync)), code);
    assert_eq!(tab.act(PutAway).shots(), [0, 0]);
    assert_eq!(tab.go("#/").games().unsaved_code, None);
    assert_eq!(tab.go("#/recovery-code").address(), "#/");
    assert_eq!(tab.effects.borrow().kept, None);
}

#[test]
fn back_to_someone_elses_game_leads_the_next_login_to_the_games_screen() {
    let browser = Browser::with_account();
    let mut tab = browser.member("noor");
    let game = tab.play_rps("r").address();
    assert_eq!(tab.log_out().back().log_in("noor", PASSWORD).address(), game);
    assert_eq!(tab.log_out().back().log_in("mira", PASSWORD).address(), "#/");
    assert_eq!(tab.log_out().go(&format!("{game}/seal")).play_as_guest().address(), "#/");
}

#[test]
fn a_guest_with_puzzles_and_no_game_is_offered_them() {
    let mut tab = Browser::default().guest();
    assert!(tab.go("#/daily").go("#/puzzles").go("#/register").registering().offered.is_empty());
    tab.solve().solve().solve().register("mira", PASSWORD, true);
    assert_eq!(tab.go("#/").games().puzzles_solved, 3);
    assert!(tab.go("#/settings").settings().games.adoptable.is_empty());
}

#[test]
fn pass_and_play_refuses_two_names_that_cannot_be_told_apart() {
    let mut tab = Browser::default().guest();
    for second in ["Ana", " ana", "A na"] {
        tab.go(PASS_AND_PLAY).act(NewGame::StartAs(["Ana".into(), second.into()]));
        tab.assert_refused(Field::SecondName, "names are the same");
    }
    assert_eq!(tab.act(NewGame::StartAs(["".into(), "".into()])).placing().seat, Seat::First);
}
