//! Tests of which games can exist, and of what follows from their moves.

use super::*;
use crate::battleship::opponents::BattleshipOpponent::Cadet;
use crate::battleship::rules::{Fleet, Rules, Seat, ShotError};
use crate::battleship::testing::{CORNER_FLEET, at, battle_against_cadet, fleet, moves};
use crate::testing::rng;

#[test]
fn the_fleets_must_go_with_the_setup() {
    let sealed = battle_against_cadet("").fleets().clone();
    let unsealed = Fleets { nonce: None, ..sealed.clone() };
    let hunted = Fleets::hunted(fleet(CORNER_FLEET));
    let classic = Fleet::random(Rules::Classic, &mut rng(1));
    let mixed = Fleets { second: classic.clone(), ..unsealed.clone() };
    for (setup, fleets, fits) in [
        (Setup::PassAndPlay(Default::default()), &unsealed, true),
        (Setup::PassAndPlay(Default::default()), &hunted, false),
        (Setup::PassAndPlay(Default::default()), &sealed, false),
        (Setup::PassAndPlay(Default::default()), &mixed, false),
        (Setup::Computer(Cadet), &unsealed, false),
        (Setup::FriendHunt, &hunted, true),
        (Setup::FriendHunt, &unsealed, false),
        (Setup::FriendHunt, &Fleets::hunted(classic), false),
        (Setup::Challenge(LinkPurpose::Challenge), &hunted, false),
    ] {
        let game = BattleshipGame::replay(setup.clone(), fleets.clone(), []);
        assert_eq!(game.is_some(), fits, "{setup:?} with {fleets:?}");
    }
}

#[test]
fn every_move_is_listed_and_a_refused_one_is_not() {
    let mut game = battle_against_cadet("2,2,1 9,9,0 hint");
    assert_eq!(game.play(Move::Fire(at("2,2,1"))), Err(ShotError::NothingNew));
    game.play(Move::Resign(Seat::First)).unwrap();
    assert_eq!(game.play(Move::Hint), Err(ShotError::Over));
    assert_eq!(game.moves(), moves("2,2,1 9,9,0 hint resign-1"));
    assert_eq!(game.aims().collect::<Vec<_>>(), [at("2,2,1"), at("9,9,0")]);
    assert_eq!(game.hints(), 1);
}

#[test]
fn a_game_continues_its_own_past_and_no_other() {
    let short = battle_against_cadet("hint 2,2,1");
    let long = battle_against_cadet("2,2,1 9,9,0 hint 5,5,0");
    assert!(long.continues(&short) && short.continues(&short));
    assert!(!short.continues(&long) && !long.continues(&battle_against_cadet("2,3,1")));
    let resigned = battle_against_cadet("2,2,1 resign-1");
    assert!(resigned.continues(&short) && resigned.continues(&resigned));
    assert!(!long.continues(&resigned) && !short.continues(&resigned));
}

#[test]
fn the_same_shots_in_another_setup_or_at_another_fleet_are_another_game() {
    let game = battle_against_cadet("");
    let other = fleet("Carrier 5,5,1 vertical; Submarine 5,5,0 vertical");
    let setup = game.setup();
    let fleets = game.fleets();
    for (setup, fleets) in [
        (&Setup::PassAndPlay(Default::default()), Fleets { nonce: None, ..fleets.clone() }),
        (setup, Fleets { first: Some(other.clone()), ..fleets.clone() }),
        (setup, Fleets { second: other, ..fleets.clone() }),
    ] {
        assert!(!game.continues(&BattleshipGame::replay(setup.clone(), fleets, []).unwrap()));
    }
}

#[test]
fn practice_is_a_hunt_from_part_way_through_one_seat() {
    let game = battle_against_cadet("2,2,1 9,9,0 2,5,1");
    let practice = game.practice(Seat::First, 1).unwrap();
    assert_eq!(practice.moves(), moves("2,2,1"));
    assert_eq!(practice.facts().hider(Seat::First), Some(Cadet));
    assert_eq!(practice.fleets().first, None);
    assert_eq!(game.practice(Seat::Second, 0).unwrap().facts().hider(Seat::First), None);
}
