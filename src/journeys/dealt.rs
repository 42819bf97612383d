//! A fleet that was laid at random is luck, and teaches no one.

use super::duels::{fight, link, stranger};
use super::prelude::*;
use crate::app::presence::BattleRemark;
use crate::battleship::game::Dealt;
use crate::battleship::opponents::BattleshipOpponent::Admiral;
use crate::battleship::rules::{Orientation, ShipKind};

fn dealt(tab: &Tab) -> [bool; 2] {
    let Dealt { first, second } = tab.game().fleets().dealt;
    [first, second]
}

#[test]
fn a_random_fleet_is_dealt_until_a_ship_is_moved() {
    let mut tab = Browser::default().guest();
    tab.start(BATTLESHIP).act(Edit::Random).act(Edit::Hold(ShipKind::Submarine)).reload();
    assert_eq!(dealt(tab.act(Placing::Finish).reload()), [true, false]);

    tab.act(Battle::Resign)
        .start(BATTLESHIP)
        .act(Edit::Random)
        .act(Edit::Hold(ShipKind::Submarine));
    tab.act(Edit::Point(Orientation::Horizontal)).act(Edit::Place(typed("10,8,0")));
    assert_eq!(dealt(tab.act(Placing::Finish)), [false, false]);
}

#[test]
fn in_pass_and_play_each_seat_has_its_own_answer() {
    let mut tab = Browser::default().guest();
    tab.start(PASS_AND_PLAY).act(Placing::Ready).act(Edit::Random).act(Placing::Finish).reload();
    tab.act(Placing::Ready).place(FLEET).act(Placing::Finish);
    assert_eq!(dealt(tab.reload()), [true, false]);
}

#[test]
fn a_link_says_whether_its_fleets_were_dealt() {
    let mut mira = Browser::default().guest();
    mira.go("#/challenge").place(FLEET).act(Placing::CreateLink("Mira".into()));
    let mut ana = stranger(2);
    fight(ana.go(&link(&mira)), 1).act(DuelMsg::Answer).act(Edit::Random);
    mira.go(&link(ana.act(Placing::CreateLink("Ana".into()))));
    assert_eq!(dealt(&mira), [false, true]);
    assert_eq!(dealt(ana.go(&link(fight(&mut mira, 0)))), [true, false]);
}

#[test]
fn a_hunt_and_a_practice_know_that_their_fleet_was_dealt() {
    let mut tab = Browser::default().open("#/quick/battle");
    let battle = tab.fire("5,5,1").act(Battle::Resign).address();
    assert_eq!(dealt(tab.go(&format!("{battle}/review/2/1")).act(Review::Retry(0))), [false, true]);
    tab.go("#/challenge").act(Edit::Random).act(Placing::CreateLink("Mira".into()));
    assert_eq!(dealt(stranger(2).go(&link(&tab))), [false, true]);
}

#[test]
fn admiral_neither_learns_from_a_dealt_fleet_nor_uses_its_memory_against_one() {
    let mut tab = Browser::default().guest();
    tab.choose(Choices { battleship_opponent: Admiral, ..Choices::default() });
    (0..5).for_each(|_| _ = tab.start_battle().act(Battle::Resign));
    assert!(!tab.start_battle().game().fleets().recalled.is_empty());
    tab.act(Battle::SkipTutorial).act(Battle::Resign);

    let quick = |tab: &mut Tab| _ = tab.go("#/quick/battle");
    let random = |tab: &mut Tab| _ = tab.start(BATTLESHIP).act(Edit::Random).act(Placing::Finish);
    for deal in [quick, random] {
        deal(&mut tab);
        assert_eq!(tab.game().fleets().recalled, []);
        assert_eq!(tab.battle().presence.unwrap().remark, Some(BattleRemark::Greeting(0)));
        assert_eq!(tab.act(Battle::Resign).go("#/settings").settings().remembered.fleets, 6);
    }
}
