//! Pass and play, and challenges by link.

use super::prelude::*;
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

/// A version 1 challenge.
const OLD_LINK: &str = "#/c/1de29e6d2eab76f";

#[test]
fn the_turn_changes_by_itself_and_no_ship_afloat_is_shown() {
    let mut tab = passing();
    for (seat, position) in
        [(Seat::First, "5,6,1"), (Seat::Second, "5,6,1"), (Seat::First, "5,8,1")]
    {
        let view = tab.battle();
        assert_eq!(view.viewer, seat);
        for board in [view.waters.enemy, view.waters.own.unwrap()] {
            assert!(board.ships.iter().all(|ship| board.is_sunk(ship)));
        }
        tab.fire(position);
    }
    assert_eq!(tab.headline(), "Player 1 wins");
}

#[test]
fn while_a_shot_is_in_view_a_pressed_cell_is_no_aim_but_a_typed_one_is() {
    let mut tab = passing();
    let pressed = |position| Battle::Fire(Pressed(crate::battleship::testing::at(position)));
    tab.send(pressed("9,9,1")).send(pressed("2,2,0")).send(pressed("2,2,0"));
    assert_eq!((tab.shots(), tab.battle().viewer), ([1, 0], Seat::First));
    assert_eq!(tab.send(Battle::Fire(typed("9,9,1"))).shots(), [1, 1]);
    assert_eq!(tab.reload().battle().viewer, Seat::First);
}

#[test]
fn whoever_the_screen_shows_is_the_one_who_resigns() {
    let mut tab = passing();
    assert_eq!(
        tab.send(Battle::Fire(typed("9,9,1"))).act(Battle::Resign).headline(),
        "Player 2 wins"
    );
}

#[test]
fn the_score_runs_over_rematches_and_a_new_game_starts_it_again() {
    let mut tab = passing();
    let place_both = |tab: &mut Tab| {
        for _ in Seat::BOTH {
            tab.act(Placing::Ready).place(FLEET).act(Placing::Finish);
        }
        tab.reload().battle().facts.table().unwrap().wins
    };
    assert_eq!(place_both(tab.act(Battle::Resign).act(Battle::Rematch)), [0, 1]);
    assert_eq!(place_both(tab.fire("5,5,0").act(Battle::Resign).act(Battle::Rematch)), [1, 1]);
    assert_eq!(place_both(tab.act(Battle::NewGame).start(PASS_AND_PLAY)), [0, 0]);
}

#[test]
fn leaving_the_page_hides_a_fleet_that_is_being_placed() {
    let mut tab = Browser::default().guest();
    assert!(
        tab.start(PASS_AND_PLAY).act(Placing::Ready).act(AppMsg::Conceal).placing().is_handing_over
    );
    assert!(!tab.start(BATTLESHIP).act(AppMsg::Conceal).placing().is_handing_over);
}

#[test]
fn whoever_resigns_loses_and_it_is_nobodys_record() {
    let mut tab = passing();
    tab.fire("1,1,1").act(Battle::Resign);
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
    assert_eq!(tab.reload().act(Battle::Resign).headline(), "Player 2 wins");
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
