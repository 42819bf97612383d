//! The rating: which games make it, what an ending says of it, and that nothing loses it.

use super::prelude::*;
use crate::app::pages::progress::RuleSetRating;
use crate::battleship::opponents::BattleshipOpponent::{self, Admiral, Cadet, Captain};
use crate::battleship::opponents::Gunner;
use crate::storage::RATED_GAMES_KEPT;
use crate::storage::testing::V2;

/// Plays the daily Sonar of a day in November as this opponent would, and grades nothing.
fn hunt(tab: &mut Tab, day: usize, shooter: BattleshipOpponent) -> &mut Tab {
    tab.go(&format!("#/sonar/2026-11-{day:02}"));
    finish(tab, shooter)
}

fn finish(tab: &mut Tab, shooter: BattleshipOpponent) -> &mut Tab {
    let gunner = Gunner::new(shooter, Rules::Sonar, &[], 1);
    while !tab.game().is_over() {
        tab.act(Battle::Fire(Pressed(gunner.aim(tab.target().targeting()).unwrap())));
    }
    tab
}

fn ratings(tab: &mut Tab) -> Vec<RuleSetRating> {
    tab.go("#/progress").settle().progress().ratings
}

#[test]
fn an_ending_says_how_the_rating_moved_and_says_the_same_when_it_is_opened_again() {
    let mut tab = Browser::default().guest();
    assert_eq!(hunt(&mut tab, 1, Admiral).battle().rating, Some(RatingNews::Awaited));
    let Some(RatingNews::First(first)) = tab.settle().battle().rating else { panic!() };
    assert!(first > 950, "{first}");

    let news = hunt(&mut tab, 2, Cadet).settle().battle().rating;
    let Some(RatingNews::Moved { rating, change }) = news else { panic!() };
    assert!(change < -300 && rating == first + change, "{news:?}");
    hunt(&mut tab, 3, Captain).settle().go("#/sonar/2026-11-02");
    assert_eq!((tab.battle().rating, tab.app.delay()), (news, None));
    assert_eq!(ratings(&mut tab)[0].course[..2], [first, rating]);
}

#[test]
fn a_game_with_a_hint_or_a_resignation_counts_for_nothing() {
    let mut tab = Browser::default().open("#/sonar");
    assert_eq!(tab.act(Battle::Hint).win().battle().rating, None);
    assert_eq!(tab.go("#/daily").fire("5,5,1").act(Battle::Resign).battle().rating, None);
    assert_eq!(ratings(&mut tab), []);
    assert_eq!(tab.progress().bests.fewest_shots, []);
}

#[test]
fn each_rule_set_has_its_own_rating_and_best_and_the_latest_comes_first() {
    let mut tab = Browser::default().guest();
    let plain = tab.go("#/daily").win().shots()[0] as u8;
    let sonar = hunt(&mut tab, 1, Admiral).shots()[0] as u8;
    let rules: Vec<Rules> = ratings(&mut tab).iter().map(|it| it.rules).collect();
    assert_eq!(rules, [Rules::Sonar, Rules::Plus]);
    assert_eq!(tab.progress().bests.fewest_shots, [(Rules::Plus, plain), (Rules::Sonar, sonar)]);
}

#[test]
fn only_the_latest_ten_games_make_the_rating_and_only_thirty_are_kept() {
    let mut tab = Browser::default().guest();
    tab.go("#/sonar/2026-10-01");
    finish(&mut tab, Cadet);
    for day in 1..=10 {
        hunt(&mut tab, day, Admiral);
    }
    let rating = ratings(&mut tab).remove(0);
    assert!(rating.games == 10 && rating.rating > 950 && rating.course[9] < 900, "{rating:?}");
    for day in 11..=30 {
        tab.go(&format!("#/sonar/2026-11-{day}")).win();
    }
    assert_eq!(tab.profile().ladder.rated.under(Rules::Sonar).len(), RATED_GAMES_KEPT);
}

#[test]
fn games_that_are_pruned_or_exported_before_they_are_graded_still_count() {
    let play = || {
        let mut tab = Browser::default().guest();
        tab.choose(Choices { rules: Rules::Sonar, ..Choices::default() });
        for _ in 0..4 {
            finish(tab.start_battle(), Captain);
        }
        tab
    };
    let expected = ratings(&mut play());
    assert_eq!(expected[0].games, 4);

    let mut pruned = play();
    assert_eq!(pruned.set(Settings::Prune).notice(), "Deleted 2 older games.");
    let backup = pruned.export();
    assert_eq!(ratings(&mut pruned), expected);
    let mut elsewhere = Browser::elsewhere().guest();
    elsewhere.go("#/settings").import(&backup).import(&backup);
    assert_eq!(ratings(&mut elsewhere), expected);
}

#[test]
fn the_games_of_an_earlier_version_count_and_are_graded_once() {
    let mut tab = Browser::holding(V2.storage()).open("#/progress");
    assert!(tab.progress().grading.is_some());
    let before = ratings(&mut tab);
    assert!(!before.is_empty());
    assert_eq!((tab.reload().progress().ratings, tab.app.delay()), (before, None));
}

#[test]
fn grading_ends_when_there_is_no_room_to_save_a_grade() {
    let mut tab = Browser::default().guest();
    hunt(&mut tab, 1, Captain).browser.backend.leave_room(0);
    assert!(matches!(tab.settle().battle().rating, Some(RatingNews::First(_))));
}
