//! The ship in hand: dragging it, turning it, and finding it again after a reload.

use super::prelude::*;
use crate::battleship::rules::{Orientation, ShipKind};
use crate::battleship::testing::at;

fn placed() -> Tab {
    let mut tab = Browser::default().guest();
    tab.start(BATTLESHIP).place(["1,1,1", "3,2,1"]);
    tab
}

fn drag(from: &str, to: &str) -> Edit {
    Edit::Drag { from: at(from), to: at(to) }
}

#[test]
fn a_dragged_ship_keeps_its_grip_and_stays_on_the_board() {
    for (to, start) in [("6,6,1", "6,4,1"), ("6,1,1", "6,1,1"), ("10,10,1", "10,7,1")] {
        let draft = placed().act(drag("1,3,1", to)).reload().placing().draft;
        assert_eq!(draft.ship(ShipKind::Carrier).unwrap().start(), at(start));
    }
    let draft = placed().act(drag("3,2,1", "1,1,0")).placing().draft;
    assert_eq!(write_draft(&draft), "Carrier 1,1,1 horizontal; Submarine 1,1,0 horizontal");
}

#[test]
fn a_ship_that_is_dropped_where_it_may_not_lie_goes_back() {
    let mut tab = placed();
    let before = tab.placing().draft;
    tab.act(drag("1,1,1", "3,1,1")).assert_refused(Field::Move, "overlap");
    tab.act(drag("1,1,1", "5,1,0")).assert_refused(Field::Move, "cannot dive");
    assert_eq!(tab.placing().draft, before);
}

#[test]
fn the_direction_is_always_that_of_the_ship_in_hand() {
    let mut tab = placed();
    let edits = [
        Edit::Point(Orientation::Vertical),
        Edit::Hold(ShipKind::Carrier),
        Edit::Turn,
        Edit::Hold(ShipKind::Submarine),
        Edit::Random,
    ];
    for edit in edits.into_iter().cycle().take(60) {
        let view = tab.act(edit).placing();
        let lying = view.draft.ship(view.hand.class.kind).map(|ship| ship.orientation());
        assert_eq!(lying.unwrap_or(view.hand.orientation), view.hand.orientation);
        assert_eq!(tab.twin().placing().hand, view.hand);
    }
}

#[test]
fn a_ship_with_no_room_to_point_another_way_is_picked_up() {
    let mut tab = placed();
    tab.act(drag("3,2,1", "3,1,1")).act(Edit::Hold(ShipKind::Carrier));
    let view = tab.act(Edit::Point(Orientation::Vertical)).reload().placing();
    assert_eq!(write_draft(&view.draft), "Submarine 3,1,1 horizontal");
    assert_eq!(
        (view.hand.class.kind, view.hand.orientation),
        (ShipKind::Carrier, Orientation::Vertical)
    );
}
