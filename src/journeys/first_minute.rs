//! Quick games, and the first battle's lesson.

use super::prelude::*;
use crate::app::pages::battle::Tutorial;
use crate::battleship::game::Setup;
use crate::battleship::opponents::BattleshipOpponent;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::MatchLength;

fn quick(tab: &mut Tab, game: Quick) -> &mut Tab {
    tab.go("#/").act(Games::Play(game))
}

#[test]
fn a_newcomer_plays_at_once_as_the_guest_against_cadet_or_tally() {
    let mut tab = Browser::default().open("#/");
    let battle = tab.act(LogIn::Play(Quick::Battle)).fire("5,5,1").battle();
    assert_eq!(
        (battle.facts, battle.rules),
        (Setup::Computer(BattleshipOpponent::Cadet).facts(), Rules::Plus)
    );
    assert_eq!(tab.effects.borrow().addresses, ["#/".into(), tab.address()]);
    let mut tab = Browser::default().open("#/");
    let rounds = tab.act(LogIn::Play(Quick::Match)).computer();
    assert_eq!((rounds.opponent, rounds.length), (RpsOpponent::Tally, MatchLength::FirstToFive));
}

#[test]
fn where_there_are_accounts_the_login_comes_first_and_then_the_game() {
    let mut tab = Browser::with_account().open("#/");
    assert_eq!(tab.act(LogIn::Play(Quick::Match)).session().player(), None);
    tab.log_in("mira", PASSWORD).press("r");
    assert_eq!(tab.browser.games(tab.owner()).len(), 1);
}

#[test]
fn a_quick_game_is_against_the_last_opponent_and_resumes_an_unfinished_one() {
    let mut tab = Browser::default().guest();
    tab.act(Games::Choose(Pick::BattleshipOpponent(BattleshipOpponent::Captain)));
    let battle = quick(&mut tab, Quick::Battle).fire("5,5,1").battle();
    assert_eq!(battle.facts, Setup::Computer(BattleshipOpponent::Captain).facts());
    assert_eq!((quick(&mut tab, Quick::Battle).id(), tab.notice()), (battle.id.clone(), "".into()));
    assert_eq!(quick(tab.act(Battle::Resign), Quick::Classic).battle().rules, Rules::Classic);
    let open_game = tab.play_rps("r").id();
    assert_eq!(quick(&mut tab, Quick::Match).id(), open_game);
}

#[test]
fn with_a_different_battle_unfinished_the_player_chooses() {
    let mut tab = Browser::default().guest();
    let cadets = quick(&mut tab, Quick::Battle).fire("5,5,1").id();
    assert_eq!(
        quick(&mut tab, Quick::Classic).resuming().asked.words(),
        "Classic Battleship against Cadet"
    );
    tab.go("#/").act(Games::Choose(Pick::BattleshipOpponent(BattleshipOpponent::Admiral)));
    let choice = quick(&mut tab, Quick::Battle).resuming();
    assert_eq!(choice.unfinished.words(), "Battleship+ against Cadet");
    assert!(choice.is_loss);
    assert_eq!(tab.act(Resume::Resume).id(), cadets);
    assert_eq!(tab.back().address(), "#/");

    let battle = quick(&mut tab, Quick::Battle).act(Resume::NewGame).battle();
    assert_eq!(battle.facts, Setup::Computer(BattleshipOpponent::Admiral).facts());
    assert_eq!(tab.go("#/history").records(), ["Cadet 0 1 0"]);
}

#[test]
fn with_a_different_match_unfinished_the_player_chooses() {
    for (keys, records) in [("", vec![]), ("r", vec!["Tally 0 1 0"])] {
        let mut tab = Browser::default().guest();
        quick(&mut tab, Quick::Match).press(keys);
        tab.go("#/").act(Games::Choose(Pick::RpsOpponent(RpsOpponent::Dice)));
        assert_eq!(quick(&mut tab, Quick::Match).resuming().is_loss, !records.is_empty());
        assert_eq!(tab.act(Resume::NewGame).computer().opponent, RpsOpponent::Dice);
        assert_eq!(tab.go("#/history").records(), records);
        assert_eq!(tab.history().unfinished.len(), 1);
    }
}

#[test]
fn a_quick_battle_is_battleship_plus_whatever_was_last_set_up() {
    let mut tab = Browser::default().guest();
    tab.choose(Choices { rules: Rules::Classic, ..Choices::default() });
    assert_eq!(quick(&mut tab, Quick::Battle).battle().rules, Rules::Plus);
}

#[test]
fn the_lesson_is_given_once_over_the_first_three_shots() {
    let mut tab = Browser::default().guest();
    assert_eq!(quick(&mut tab, Quick::Classic).battle().tutorial, None);
    quick(tab.act(Battle::Resign), Quick::Battle);
    // A corner's blast is too small to sink the Submarine.
    let lessons = ["1,1,1", "10,10,1", "1,10,1"].map(|position| {
        let tutorial = tab.reload().battle().tutorial;
        tab.fire(position);
        tutorial
    });
    assert_eq!(lessons, [Tutorial::BlastShape, Tutorial::Depths, Tutorial::Submarine].map(Some));
    assert_eq!(tab.battle().tutorial, None);
    assert_eq!(quick(tab.act(Battle::Resign), Quick::Battle).battle().tutorial, None);
}

#[test]
fn the_lesson_can_be_skipped_for_good() {
    let mut tab = Browser::default().guest();
    assert_eq!(quick(&mut tab, Quick::Battle).act(Battle::SkipTutorial).battle().tutorial, None);
    assert_eq!(tab.go("#/daily").reload().battle().tutorial, None);
}
