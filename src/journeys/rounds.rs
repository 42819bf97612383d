//! Rock Paper Scissors.

use strum::VariantArray;

use super::prelude::*;
use crate::rps::opponents::RpsOpponent;
use crate::rps::rules::{MatchLength, Outcome, Weapon};

fn against(rps_opponent: RpsOpponent, match_length: MatchLength) -> Tab {
    let mut tab = Browser::default().guest();
    tab.choose(Choices { rps_opponent, match_length, ..Choices::default() }).start(RPS);
    tab
}

fn last_reply(tab: &Tab) -> Weapon {
    tab.rps().rounds().last().unwrap().computer
}

#[test]
fn the_default_is_tally_until_the_player_quits() {
    let mut tab = Browser::default().guest();
    tab.play_rps(&"rps".repeat(20));
    assert_eq!(
        (tab.rps().setup().opponent(), tab.rps().outcome()),
        (Some(RpsOpponent::Tally), None)
    );
    assert!(tab.press("Q").rps().outcome().is_some());
    assert_eq!(tab.press("r").rps().rounds().len(), 60);
}

#[test]
fn tally_beats_the_favourite_of_this_game_whatever_is_played_next() {
    let mut tab = Browser::default().guest();
    tab.play_rps("ssssssssq");
    for next in ["r", "p", "s"] {
        assert_eq!(
            last_reply(tab.play_rps("PrpS").reload().press("p").press(next)),
            Weapon::Scissors
        );
        tab.press("q");
    }
}

#[test]
fn quitting_shows_the_wins_the_ties_and_each_weapons_count() {
    let mut tab = Browser::default().guest();
    let first = tab.play_rps("r").rps().rounds()[0].outcome();
    // Rock stays the favourite, so Tally answers all of these with Paper.
    let score = *tab.press("rrrsssppq").rps().score();
    let mut expected = [3, 3, 2];
    expected[first as usize] += 1;
    assert_eq!([score.wins, score.losses, score.ties], expected);
    assert_eq!(Weapon::ALL.map(|weapon| score.chosen(weapon)), [4, 2, 3]);
}

#[test]
fn any_other_entry_is_invalid_and_counts_for_nothing() {
    let mut tab = Browser::default().guest();
    let before = tab.play_rps("r").rps();
    for key in ["x", "1", " ", "р"] {
        tab.press(key).assert_refused(Field::Move, &format!("“{key}” is invalid"));
        assert_eq!((tab.rps(), tab.twin().rps()), (before.clone(), before.clone()));
    }
    assert_eq!(tab.press("p").refusal(), None);
}

#[test]
fn the_weapon_is_sealed_and_saved_before_the_player_is_asked() {
    for &opponent in RpsOpponent::VARIANTS {
        let mut tab = against(opponent, MatchLength::UntilQuit);
        for _ in 0..4 {
            let (number, shown) = round_seals(&tab.rps()).next().unwrap();
            assert_eq!(shown.text, None);
            let answer = |key| {
                let mut copy =
                    Browser::holding(tab.browser.backend.contents()).open(&tab.address());
                let (_, opened) = round_seals(&copy.press(key).rps()).nth(1).unwrap();
                let claim = format!("round {number}: {:?}.", last_reply(&copy));
                assert!(opened.text.unwrap().contains(&claim));
                opened.hash
            };
            assert_eq!(["r", "p", "s"].map(answer), [&shown.hash; 3].map(String::clone));
            tab.press("r");
        }
    }
}

#[test]
fn a_match_ends_at_its_goal_and_a_rematch_is_the_same_match() {
    let mut tab = against(RpsOpponent::Tally, MatchLength::FirstToThree);
    assert_eq!(tab.press("rrrrr").rps().outcome(), Some(Outcome::Loss));
    let first = tab.address();
    tab.choose(Choices::default()).act(Rounds::Rematch);
    assert_ne!(tab.address(), first);
    assert_eq!((tab.computer().length, tab.rps().rounds().len()), (MatchLength::FirstToThree, 0));
}

#[test]
fn a_player_has_one_unfinished_game_which_resumes() {
    let mut tab = Browser::default().guest();
    let finished = tab.play_rps("rq").address();
    let unfinished = tab.play_rps("p").address();
    assert_eq!(tab.go("#/rps").address(), unfinished);
    assert_eq!(tab.go(&finished).act(Rounds::Rematch).address(), unfinished);
    assert_eq!(tab.notice(), "Finish this game first.");
    let id = tab.id();
    assert_eq!(tab.go("#/").games().unfinished[&GameKind::Rps], id);
}

#[test]
fn a_new_game_ends_the_old_one_and_keeps_it_if_it_has_a_move() {
    let mut tab = Browser::default().guest();
    assert!(matches!(tab.play_rps("").act(Rounds::NewGame).page(), OpenPage::NewGame(_)));
    assert_eq!(tab.browser.games(Owner::Guest), []);
    assert_eq!(tab.play_rps("r").act(Rounds::NewGame).go("#/history").history().total, 1);
}

#[test]
fn the_last_choices_are_remembered() {
    let mut tab = against(RpsOpponent::Dice, MatchLength::FirstToTen);
    tab.press("q").reload().start(RPS);
    assert_eq!(
        (tab.computer().opponent, tab.computer().length),
        (RpsOpponent::Dice, MatchLength::FirstToTen)
    );
}

#[test]
fn the_ends_of_the_latest_three_games_are_remembered_until_they_are_forgotten() {
    let mut tab = Browser::default().guest();
    for length in [1, 2, 0, 3, 101] {
        tab.play_rps(&"r".repeat(length)).press("q");
    }
    let remembered = &tab.twin().profile().memory.rounds().clone();
    assert_eq!(remembered.iter().map(Vec::len).collect::<Vec<_>>(), [2, 3, 100]);
    assert_eq!(remembered[2], tab.rps().rounds()[1..]);
    assert!(
        tab.set(Settings::Forget(Learner::MindReader))
            .reload()
            .profile()
            .memory
            .rounds()
            .is_empty()
    );
}

#[test]
fn a_game_that_is_quit_before_its_first_round_shows_its_score_and_is_not_kept() {
    let mut tab = Browser::default().guest();
    for address in [RPS, "#/quick/match", RPS] {
        assert!(tab.start(address).press("q").rounds().outcome.is_some());
    }
    assert_eq!((tab.go("#/history").history().total, tab.profile().games_finished), (0, 0));
    assert_eq!(tab.play_rps("rq").browser.games(Owner::Guest).len(), 1);
}

#[test]
fn a_game_with_no_goal_is_in_no_record_and_a_match_names_the_weapon_that_won_it() {
    let mut tab = Browser::default().guest();
    assert_eq!(tab.play_rps("rrrq").go("#/history").records(), [""; 0]);
    tab.go("#/quick/match").press("rrrrrr");
    let (weapon, rounds) = tab.computer().deciding_weapon.unwrap();
    assert!(weapon.words() == "Paper" && rounds == 5);
    assert_eq!(tab.go("#/history").records(), ["Tally 0 1 0"]);
}
