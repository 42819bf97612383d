//! The daily hunt and its streak.

use super::prelude::*;
use crate::app::pages::battle::Shared;
use crate::battleship::odds::par::par;

fn daily(tab: &mut Tab) -> (bool, usize) {
    let daily = tab.go("#/").games().daily;
    (daily.is_done, daily.streak)
}

/// As the ending of a daily hunt has them.
fn par_and_streak(tab: &Tab) -> (usize, usize) {
    let Some(Shared::Daily { score, streak, .. }) = tab.battle().ending.unwrap().shared else {
        panic!("there is no daily result")
    };
    (score.par, streak)
}

#[test]
fn it_opens_at_once_with_the_days_fleet_and_keeps_par_until_the_end() {
    let mut tab = Browser::default().open("#/daily");
    assert_eq!(tab.address(), "#/game/daily-2026-12-25");
    let fleet = tab.target().fleet().clone();
    assert_eq!(fleet.write(), "Carrier 5,10,1 vertical; Submarine 4,8,0 horizontal");
    assert_eq!((tab.fire("1,1,1").shots(), tab.battle().ending.is_some()), ([1, 0], false));
    assert_eq!(tab.win().headline(), "You win");
    assert_eq!(par_and_streak(&tab), (par(&fleet), 1));
}

#[test]
fn there_is_one_try_a_day_and_a_hint_is_not_forgotten() {
    let mut tab = Browser::default().open("#/daily");
    assert_eq!(tab.act(Battle::Hint).go("#/daily").game().hints(), 1);
    assert!(tab.act(Battle::Resign).go("#/daily").game().is_over());
    assert_eq!(daily(&mut tab), (true, 0));
}

#[test]
fn a_streak_stands_until_a_day_is_missed_or_given_up() {
    let mut tab = Browser::default().guest();
    assert_eq!(daily(&mut tab), (false, 0));
    for days in 1..=3 {
        assert_eq!(daily(tab.go("#/daily").win()), (true, days));
        tab.browser.wait(DAY);
        assert_eq!(daily(&mut tab), (false, days));
    }
    tab.browser.wait(DAY);
    assert_eq!(daily(&mut tab), (false, 0));
    assert_eq!(daily(tab.go("#/daily").win()), (true, 1));
    tab.browser.wait(DAY);
    assert_eq!(daily(tab.go("#/daily").act(Battle::Resign)), (true, 0));
    assert_eq!(par_and_streak(tab.go("#/game/daily-2026-12-26")).1, 2);
}

#[test]
fn a_hunt_that_runs_past_midnight_finishes_as_the_day_it_began() {
    let mut tab = Browser::default().open("#/daily");
    tab.fire("1,1,1").browser.wait(DAY / 2);
    assert_eq!(tab.reload().go("#/daily").address(), "#/game/daily-2026-12-25");
    assert_eq!(daily(tab.win()), (false, 1));
    assert_eq!(tab.go("#/daily").address(), "#/game/daily-2026-12-26");
    assert_eq!(daily(tab.win()), (true, 2));
}

#[test]
fn a_hunt_that_was_only_looked_at_gives_way_to_the_next_days() {
    let mut tab = Browser::default().open("#/daily");
    tab.browser.wait(DAY);
    assert_eq!(tab.go("#/daily").address(), "#/game/daily-2026-12-26");
    assert_eq!(tab.go("#/history").history().unfinished.len(), 1);
}

#[test]
fn a_day_played_on_another_device_fills_the_gap_in_a_streak() {
    let (mut tab, away) = (Browser::default().guest(), Browser::elsewhere());
    tab.go("#/daily").win().browser.wait(2 * DAY);
    assert_eq!(daily(tab.go("#/daily").win()), (true, 1));
    away.wait(DAY);
    assert_eq!(daily(tab.import(&away.open("#/daily").win().export())), (true, 3));
}
