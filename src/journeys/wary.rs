//! A battle keeps the search and the hiding table that Admiral used.

use super::prelude::*;
use crate::battleship::coach::{Foreknowledge, GameReview};
use crate::battleship::game::{BattleshipGame, Fleets};
use crate::battleship::opponents::BattleshipOpponent::{Admiral, Captain};
use crate::battleship::opponents::{HidingTable, SearchNumber};
use crate::storage::testing::V2;
use crate::storage::{Game, Owner};

fn against_admiral() -> Tab {
    let mut tab = Browser::default().guest();
    tab.choose(Choices { battleship_opponent: Admiral, ..Choices::default() });
    tab
}

#[test]
fn admiral_is_wary_of_a_placed_fleet_only_and_is_graded_by_what_it_expected() {
    let mut tab = against_admiral();
    let fleets = tab.start_battle().game().fleets().clone();
    assert!(fleets.search.is_some() && fleets.hiding_table == HidingTable::Formations);
    for row in [2, 5, 8] {
        for column in [2, 5] {
            tab.fire(&format!("{row},{column},0")).reload();
        }
    }
    assert_eq!(tab.game().fleets(), &fleets);

    let review = GameReview::whole(&tab.act(Battle::Resign).game());
    assert_eq!(review.foreknowledge(Seat::Second), Some(Foreknowledge::Wary));
    assert!(review.shots_of(Seat::Second).unwrap().summary().unwrap().accuracy >= 97);
    assert_eq!(
        tab.game().practice(Seat::First, 0).unwrap().hider(Seat::First),
        Some(Admiral.hider())
    );

    assert_eq!(tab.go("#/quick/battle").game().fleets().search, None);
    tab.act(Battle::Resign).choose(Choices { battleship_opponent: Captain, ..Choices::default() });
    assert_eq!(tab.start_battle().game().fleets().search, None);
}

#[test]
fn a_battle_of_version_2_keeps_its_table_and_its_search() {
    let browser = Browser::holding(V2.storage());
    let owner: Owner = browser.open("#/").owner();
    let mut seen = 0;
    for saved in browser.games(owner) {
        if let Game::Battle(game) = saved.game
            && game.facts().opponent() == Some(Admiral)
        {
            assert_eq!(
                (game.fleets().search, game.fleets().hiding_table),
                (None, HidingTable::Berths)
            );
            seen += 1;
        }
    }
    assert!(seen > 0);
}

#[test]
fn a_battle_that_names_no_known_search_does_not_open() {
    let game = against_admiral().start_battle().game();
    let fleets = Fleets { search: Some(SearchNumber(200)), ..game.fleets().clone() };
    assert_eq!(BattleshipGame::replay(game.setup().clone(), fleets, []), None);
}
