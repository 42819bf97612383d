//! Sonar's tips, its daily hunt and its puzzles.

use super::prelude::*;
use crate::app::daily::{DailyEnding, DayStatus};
use crate::app::pages::battle::{ToSend, Tutorial};
use crate::text;

fn ending(tab: &Tab) -> DailyEnding {
    let Some(ToSend::Daily(ending)) = tab.battle().ending.unwrap().to_send else { panic!() };
    ending
}

#[test]
fn the_first_sonar_game_has_two_tips_even_after_the_first_battles_tips() {
    let mut tab = Browser::default().open("#/daily");
    tab.act(Battle::SkipTutorial).go("#/sonar");
    assert_eq!(tab.battle().tutorial, Some(Tutorial::Range));
    assert_eq!(tab.fire("5,5,0").reload().battle().tutorial, Some(Tutorial::Ring));
    assert_eq!(tab.fire("1,1,0").battle().tutorial, None);
    assert_eq!(tab.go("#/sonar/2026-12-01").battle().tutorial, None);
}

#[test]
fn each_day_has_both_hunts_and_sinking_either_keeps_the_streak() {
    let mut tab = Browser::default().open("#/daily");
    let plain = tab.win().game();
    tab.browser.wait(DAY);
    tab.go("#/daily").fire("1,1,0").act(Battle::Resign);
    assert_eq!(ending(&tab).streak.length(), 1);
    let sonar = ending(tab.go("#/sonar").win());
    assert_eq!((sonar.streak.length(), sonar.score.par, sonar.spread.iter().sum()), (2, 6, 1));
    assert_eq!((plain.rules(), tab.game().rules()), (Rules::Plus, Rules::Sonar));
    assert_eq!(tab.go("#/").games().daily.today, DayStatus::Sunk(sonar.score.shots));

    tab.browser.wait(DAY);
    for address in ["#/sonar", "#/daily"] {
        tab.go(address).fire("1,1,0").act(Battle::Resign);
    }
    assert_eq!(ending(&tab).streak.length(), 0);
}

#[test]
fn a_restored_tab_leads_to_todays_hunt_of_its_own_kind() {
    let mut tab = Browser::default().open("#/sonar");
    let yesterdays = tab.id();
    tab.browser.wait(DAY);
    assert_ne!(tab.reload().id(), yesterdays);
    assert_eq!(tab.game().rules(), Rules::Sonar);
}

#[test]
fn a_shared_result_has_only_shapes_and_leads_to_the_same_hunt_without_an_address() {
    let mut tab = Browser::default().open("#/sonar/2026-12-25");
    let report = text::daily::report(&ending(tab.win()), None);
    let story = report.lines().nth(2).unwrap();
    assert!(story.chars().all(|sign| "🔵🔶💥".contains(sign)) && story.ends_with('💥'), "{report}");
    let mut friend = Browser::elsewhere().guest();
    assert_eq!(friend.act(Games::OpenLink(report)).id(), tab.id());
}

#[test]
fn a_shot_is_reported_with_its_range_which_the_board_keeps() {
    let mut tab = Browser::default().open("#/sonar");
    let view = tab.fire("5,5,0").fire("1,1,0").battle();
    let shot = &view.told[0].shot;
    let report = text::battle::report(&view.facts, view.rules, Seat::First, shot);
    assert!(report.contains(&format!("range {}", shot.range.unwrap())), "{report}");
    assert_eq!(tab.reload().battle().waters.enemy.pings.len(), 2);
}

#[test]
fn every_other_puzzle_is_sonar_once_the_player_has_met_it() {
    let mut tab = Browser::default().open("#/sonar");
    tab.act(Battle::SkipTutorial);
    let mut next =
        || tab.solve().profile().puzzles.current.clone().unwrap().position.fleet().rules();
    assert_eq!([next(), next(), next()], [Rules::Sonar, Rules::Plus, Rules::Sonar]);
}
