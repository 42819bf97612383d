//! Pass and play, and challenges by link.

use super::prelude::*;
use crate::app::pages::battle::Stage;
use crate::notation::Link;

fn passing() -> Tab {
    let mut tab = Browser::default().guest();
    tab.start(PASS_AND_PLAY);
    for fleet in [FLEET, ["5,5,1", "6,5,1"]] {
        assert!(tab.placing().is_handing_over && tab.placing().draft.ships().is_empty());
        tab.act(Placing::Ready).place(fleet).act(Placing::Finish);
    }
    tab
}

fn is_handing_over(tab: &Tab) -> bool {
    matches!(tab.battle().stage, Stage::HandOver(_))
}

/// A version 1 challenge.
const OLD_LINK: &str = "#/c/1de29e6d2eab76f";

#[test]
fn a_hand_over_stands_between_turns_and_takes_no_shot() {
    let mut tab = passing();
    for (seat, position) in
        [(Seat::First, "5,6,1"), (Seat::Second, "5,6,1"), (Seat::First, "5,8,1")]
    {
        let shots = tab.shots();
        assert_eq!((is_handing_over(&tab), tab.battle().viewer), (true, seat));
        assert_eq!(tab.fire(position).shots(), shots);
        tab.act(Battle::Ready).fire(position);
    }
    assert_eq!((tab.headline(), is_handing_over(&tab)), ("Player 1 wins".into(), false));
}

#[test]
fn a_reload_back_or_leaving_the_page_hides_the_fleets() {
    let mut tab = passing();
    let address = tab.address();
    assert!(is_handing_over(tab.act(Battle::Ready).reload()));
    assert!(is_handing_over(tab.act(Battle::Ready).go("#/").go(&address)));
    assert!(is_handing_over(tab.act(Battle::Ready).act(AppMsg::Conceal)));
    assert!(!tab.start(BATTLESHIP).act(AppMsg::Conceal).placing().is_handing_over);
    assert!(!is_handing_over(tab.start_battle().act(AppMsg::Conceal)));
}

#[test]
fn whoever_resigns_loses_and_it_is_nobodys_record() {
    let mut tab = passing();
    tab.act(Battle::Ready).fire("1,1,1").act(Battle::Ready).act(Battle::Resign);
    let history = tab.go("#/history").history();
    assert_eq!(history.finished[0].progress.words(), "Player 1 wins, 1 shot, Player 2 resigned");
    assert_eq!((history.records.len(), tab.profile().ladder.rated.latest_rules()), (0, None));
    assert_eq!(tab.profile().memory, Default::default());
}

#[test]
fn the_two_can_give_their_names_or_one_or_none() {
    let mut tab = Browser::default().guest();
    tab.go(PASS_AND_PLAY).act(NewGame::StartAs(["Ana".into(), "B".into()]));
    tab.assert_refused(Field::SecondName, "2 to 32");
    tab.act(NewGame::StartAs([" Ana ".into(), "".into()]));
    for _ in Seat::BOTH {
        tab.act(Placing::Ready).place(FLEET).act(Placing::Finish);
    }
    assert_eq!(tab.reload().act(Battle::Ready).act(Battle::Resign).headline(), "Player 2 wins");
    let listed = tab.go("#/history").history().finished[0].progress.words();
    assert_eq!(listed, "Player 2 wins, 0 shots, Ana resigned");
}

#[test]
fn a_version_1_link_is_hunted_at_once_and_its_result_replays_the_hunt() {
    let mut sender = Browser::default().guest();
    let mut friend = Browser::elsewhere().open(&format!("{OLD_LINK})."));
    assert_eq!(
        friend.target().fleet().to_notation(),
        "Carrier 3,8,1 vertical; Submarine 8,3,0 horizontal"
    );
    assert_eq!(Browser::default().open(&friend.fire("5,5,0").address()).shots(), [0, 0]);
    assert_eq!(friend.reload().win().battle().ending.unwrap().score.unwrap().par, 9);
    let result = Link::Hunt(friend.game().into()).to_notation();
    sender.go("#/").act(Games::OpenLink(format!(" {result}\n")));
    assert_eq!(sender.review().replay.shots, friend.target().targeting().shots());
    assert_eq!(sender.review().score, friend.battle().ending.unwrap().score);
    assert_eq!(sender.go("#/history").history().total, 0);
    assert_eq!(friend.go("#/history").history().finished[0].category.words(), "Friend’s challenge");
}

#[test]
fn opening_a_link_destroys_no_game_and_opening_it_again_resumes() {
    let mut tab = Browser::default().guest();
    tab.start_battle().go(OLD_LINK).fire("5,5,0").go("#/daily").fire("5,5,0");
    assert_eq!(tab.go(OLD_LINK).shots(), [1, 0]);
    assert_eq!(tab.go("#/history").history().unfinished.len(), 3);
}

#[test]
fn a_cut_or_newer_link_says_so_and_starts_nothing() {
    let mut tab = Browser::default().open("#/c/1de29e6d2eab76");
    assert!(tab.missing().contains("cut short or altered"));
    assert!(tab.go("#/c").missing().contains("cut short"));
    assert!(tab.go("#/c/3de29e6d2eab76f").missing().contains("newer version"));
    assert!(tab.browser.backend.contents().is_empty());
    let stored = tab.play_as_guest().browser.backend.contents();
    for typed in [" ", "hello", "42"] {
        tab.act(Games::OpenLink(typed.into())).assert_refused(Field::Link, "no link or code");
    }
    assert_eq!(tab.browser.backend.contents(), stored);
    assert_eq!(tab.act(Games::OpenLink("My code is 1141bf20f777f74".into())).shots(), [0, 0]);
}
