//! Placing a fleet, and a battle against the computer.

use super::prelude::*;
use crate::battleship::game::Setup;
use crate::battleship::opponents::BattleshipOpponent;
use crate::battleship::rules::{Orientation, ShipKind};
use crate::storage::Pace;

fn in_battle() -> Tab {
    let mut tab = Browser::default().guest();
    tab.start_battle();
    tab
}

#[test]
fn each_ship_is_placed_by_position_and_orientation_and_then_the_computer_places_its_own() {
    let mut tab = Browser::default().guest();
    tab.start(BATTLESHIP).act(Edit::Hold(ShipKind::Submarine));
    tab.act(Edit::Point(Orientation::Vertical)).place(["(8, 10, 0)", "7;10;1"]);
    let fleet = "Carrier 7,10,1 vertical; Submarine 8,10,0 vertical";
    assert_eq!(write_draft(&tab.placing().draft), fleet);
    assert_eq!(tab.notice(), "Carrier placed at 7,10,1, vertical. Your fleet is ready.");
    let game = tab.act(Placing::Finish).game();
    assert_eq!(game.fleets().first.as_ref().unwrap().to_notation(), fleet);
    assert_eq!(*game.setup(), Setup::Computer(BattleshipOpponent::Cadet));
    assert_eq!(game.battle().enemy_board().fleet().cells().len(), 7);
    assert_eq!(game.battle().turn(), Some(Seat::First));
}

#[test]
fn an_illegal_placement_is_refused_with_its_reason() {
    let mut tab = Browser::default().guest();
    tab.start(BATTLESHIP);
    tab.act(Edit::Place(typed("1,8,1"))).assert_refused(Field::Position, "off the board");
    tab.act(Edit::Place(typed("1,1,0"))).assert_refused(Field::Position, "cannot dive");
    tab.act(Edit::Place(typed("1,1,1")))
        .act(Edit::Place(typed("1,4,1")))
        .assert_refused(Field::Position, "overlap");
    tab.act(Placing::Finish).assert_refused(Field::Move, "Place the Submarine first");
    assert_eq!(write_draft(&tab.reload().placing().draft), "Carrier 1,1,1 horizontal");
}

#[test]
fn the_player_fires_first_and_the_computer_replies_after_its_beat() {
    let mut tab = in_battle();
    assert_eq!((tab.act(AppMsg::Tick).shots(), tab.app.delay()), ([0, 0], None));
    tab.twin().set(Settings::SetPace(Pace::Relaxed));
    tab.send(Battle::Fire(typed("3 3 1")));
    assert_eq!((tab.shots(), tab.app.delay()), ([1, 0], Some(1200)));
    assert_eq!((tab.act(AppMsg::Tick).shots(), tab.app.delay()), ([1, 1], None));
}

#[test]
fn a_quick_player_loses_no_shot_and_a_double_click_is_one() {
    let mut tab = in_battle();
    for position in ["3,3,1", "7,7,0", "7,7,0"] {
        tab.send(Battle::Fire(typed(position)));
    }
    assert_eq!(tab.shots(), [2, 2]);
}

#[test]
fn a_wasted_shot_or_an_entry_that_is_no_position_costs_no_turn() {
    let mut tab = in_battle();
    let before = tab.fire("2,2,0").browser.backend.contents();
    tab.fire("1,1,0").assert_refused(Field::Position, "no new cell");
    tab.act(Battle::Fire(typed("3,11,1"))).assert_refused(Field::Position, "column");
    assert_eq!((tab.shots(), tab.browser.backend.contents()), ([1, 1], before));
}

#[test]
fn sinking_the_last_ship_ends_the_game_at_once_and_opens_the_seal() {
    let mut tab = in_battle();
    let sealed = fleet_seal(&tab.twin().game()).unwrap();
    let [mine, theirs] = tab.win().act(AppMsg::Tick).shots();
    assert_eq!((tab.headline(), theirs), ("You win".into(), mine - 1));
    let opened = fleet_seal(&tab.game()).unwrap();
    assert_eq!((sealed.text, sealed.hash), (None, opened.hash));
    let fleet = tab.game().fleets().second.to_notation();
    assert!(opened.text.unwrap().contains(&fleet));
}

#[test]
fn cadet_wins_if_it_is_left_to() {
    let mut tab = in_battle();
    while !tab.game().is_over() {
        let waters = tab.target();
        let harm = |&aim: &_| {
            let new_cells = waters.targeting().new_cells(aim);
            ((new_cells & waters.fleet().cells()).len(), new_cells.len())
        };
        tab.act(Battle::Fire(Pressed(waters.targeting().legal_aims().min_by_key(harm).unwrap())));
    }
    let [mine, theirs] = tab.shots();
    assert_eq!((tab.headline(), theirs), ("Computer wins".into(), mine));
    assert!(fleet_seal(&tab.game()).unwrap().text.is_some());
}

#[test]
fn resigning_is_a_loss_and_opens_the_seal() {
    let mut tab = in_battle();
    let seal = tab.address() + "/seal";
    let is_open = |tab: &Tab| tab.browser.open(&seal).seals().seals[0].1.text.is_some();
    assert!(!is_open(&tab));
    assert_eq!(tab.act(Battle::Resign).headline(), "Computer wins");
    assert!(is_open(&tab));
}

#[test]
fn a_new_game_is_a_loss_once_a_shot_is_fired() {
    let mut tab = in_battle();
    assert_eq!(tab.act(Battle::NewGame).browser.games(Owner::Guest), []);
    tab.start_battle().fire("5,5,1").act(Battle::NewGame).go("#/history");
    assert_eq!(tab.history().finished[0].progress.words(), "1 shot, resigned");
}

#[test]
fn classic_takes_two_part_positions_and_its_rematch_is_classic() {
    let mut tab = Browser::default().guest();
    let rules = Rules::Classic;
    let battleship_opponent = BattleshipOpponent::Captain;
    tab.choose(Choices { rules, battleship_opponent, ..Choices::default() });
    tab.start(BATTLESHIP).act(Edit::Random).act(Placing::Finish);
    assert_eq!(tab.act(Battle::Fire(typed("3,7"))).target().targeting().struck().len(), 1);
    tab.act(Battle::Resign).choose(Choices::default()).act(Battle::Rematch);
    assert!(!tab.game().is_over());
    assert_eq!(
        (tab.game().rules(), tab.game().facts().opponent()),
        (rules, Some(battleship_opponent))
    );
}

#[test]
fn a_hint_is_counted_once_and_is_saved() {
    let mut tab = in_battle();
    assert!(tab.act(Battle::Hint).act(Battle::Hint).notice().starts_with("Hint: fire at "));
    assert_eq!((tab.twin().game().hints(), tab.shots()), (1, [0, 0]));
}

#[test]
fn a_refused_move_leaves_the_notice_and_an_accepted_one_clears_it() {
    let mut tab = Browser::default().guest();
    let placed = tab.start(BATTLESHIP).place(FLEET).session().feedback().notice.clone();
    tab.act(Edit::Place(typed("nowhere"))).assert_refused(Field::Position, "");
    assert!(placed.is_some() && tab.session().feedback().notice == placed);

    let hinted = tab.act(Placing::Finish).act(Battle::Hint).session().feedback().notice.clone();
    tab.act(Battle::Fire(typed("nowhere"))).assert_refused(Field::Position, "");
    assert!(hinted.is_some() && tab.session().feedback().notice == hinted);
    assert_ne!(
        tab.act(Battle::Hint).session().feedback().notice,
        hinted,
        "asked again, it is told again"
    );
    assert_eq!(tab.fire("5,5,1").notice(), "");
}

#[test]
fn the_players_fleet_is_remembered_only_once_the_battle_is_over() {
    let mut tab = in_battle();
    let remembered = |tab: &Tab| tab.twin().profile().memory.fleets(Rules::Plus).to_vec();
    assert_eq!(remembered(tab.fire("5,5,1")), []);
    assert_eq!(remembered(tab.act(Battle::Resign)), [tab.game().fleets().first.clone().unwrap()]);
    assert_eq!(remembered(tab.set(Settings::Forget(Learner::Admiral))), []);
}

#[test]
fn a_hint_outlasts_a_reload_and_is_paid_for_once() {
    let mut tab = Browser::default().guest();
    let hint = |tab: &Tab| tab.battle().waters.hint;
    let given = hint(tab.start_battle().act(Battle::Hint)).unwrap();
    assert!(hint(tab.reload()) == Some(given));
    assert_eq!(tab.act(Battle::Hint).game().hints(), 1);
    assert!(hint(tab.fire("5,5,1").reload()).is_none());
}
