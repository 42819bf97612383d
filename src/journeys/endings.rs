//! What an ending's main button leads to.

use super::prelude::*;
use crate::battleship::coach::Grade;
use crate::battleship::opponents::{BattleshipOpponent, Gunner};
use crate::rps::game::RpsSetup;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::{MatchLength, Outcome};

fn what_next(tab: &Tab) -> WhatNext<BattleshipOpponent> {
    tab.battle().ending.unwrap().what_next.unwrap()
}

fn win(tab: &mut Tab) -> &mut Tab {
    // The computer may win a battle against a dealt fleet first.
    while !tab.win().battle().ending.unwrap().is_victory {
        tab.act(Battle::Rematch);
    }
    tab
}

#[test]
fn each_win_leads_to_the_next_opponent_until_the_strongest() {
    let mut tab = Browser::default().open("#/quick/battle");
    for next in [BattleshipOpponent::Captain, BattleshipOpponent::Admiral] {
        assert_eq!(what_next(win(&mut tab)), WhatNext::NextOpponent(next));
        let game = tab.act(Battle::PlayAgainst(next)).game();
        assert_eq!(game.facts().opponent(), Some(next));
        assert!(game.fleets().dealt.first && !game.is_begun());
        assert_eq!(tab.profile().choices.battleship_opponent, next);
    }
    assert_eq!(what_next(win(&mut tab)), WhatNext::Rematch);
}

#[test]
fn a_rematch_deals_again_only_after_a_dealt_fleet() {
    let mut tab = Browser::default().open("#/quick/classic");
    let first = tab.act(Battle::Fire(typed("5,5"))).settle().act(Battle::Resign).game();
    assert_eq!(what_next(&tab), WhatNext::Rematch);
    let second = tab.act(Battle::Rematch).game();
    assert!(second.fleets().dealt.first && second.rules() == Rules::Classic && !second.is_over());
    assert_ne!(second.fleets().first, first.fleets().first);

    let mut tab = Browser::default().guest();
    assert!(tab.start_battle().win().act(Battle::Rematch).placing().draft.ships().is_empty());
}

#[test]
fn the_review_leads_after_a_loss_only_if_it_has_a_mistake_to_show() {
    let mut tab = Browser::default().guest();
    let admiral = BattleshipOpponent::Admiral;
    tab.choose(Choices { battleship_opponent: admiral, ..Choices::default() }).go("#/quick/battle");
    let mut leads = Vec::new();
    for (seed, style) in [BattleshipOpponent::Cadet, admiral].repeat(5).into_iter().enumerate() {
        let player = Gunner::new(style, Rules::Plus, &[], seed as u64);
        while !tab.game().is_over() {
            tab.act(Battle::Fire(Pressed(player.aim(tab.target().targeting()).unwrap()))).settle();
        }
        if !tab.battle().ending.unwrap().is_victory {
            leads.push(what_next(&tab));
        }
        if what_next(&tab) == WhatNext::Review {
            let review = tab.twin().go(&Route::review(tab.id()).to_string()).settle().review();
            assert!(review.replay.verdicts.iter().any(|verdict| verdict.grade >= Grade::Mistake));
        }
        tab.act(Battle::Rematch);
    }
    assert!(leads.contains(&WhatNext::Review) && leads.contains(&WhatNext::Rematch), "{leads:?}");
}

#[test]
fn a_match_leads_to_the_review_of_a_habit_or_else_to_the_next_game() {
    let mut tab = Browser::default().guest();
    let match_length = MatchLength::FirstToTen;
    tab.choose(Choices { match_length, ..Choices::default() }).start(RPS);
    while tab.rps().outcome().is_none() {
        tab.press("r");
    }
    assert_eq!(tab.rps().outcome(), Some(Outcome::Loss));
    assert_eq!(tab.computer().what_next, Some(WhatNext::Review));

    tab.act(Rounds::Rematch).press("r").press("q").act(Rounds::Quit);
    assert_eq!(tab.computer().what_next, Some(WhatNext::Rematch));

    let game = tab.act(Rounds::PlayAgainst(RpsOpponent::Dice)).rps();
    assert_eq!(*game.setup(), RpsSetup::Match(RpsOpponent::Dice, match_length));
    assert_eq!(tab.profile().choices.rps_opponent, RpsOpponent::Dice);
}
